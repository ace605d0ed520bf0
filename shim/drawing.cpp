#include <algorithm>
#include <span>
#include <vector>

#include "bridge.hpp"

namespace {

constexpr int FRACTION_BITS = 4;

using Outlines = std::vector<std::vector<cv::Point>>;

Outlines fixed_point(std::span<const pixroute_point> points) {
    Outlines outlines(1);
    outlines[0].reserve(points.size());
    for (auto [x, y] : points) {
        outlines[0].emplace_back(cvRound(x * (1 << FRACTION_BITS)),
                                 cvRound(y * (1 << FRACTION_BITS)));
    }
    return outlines;
}

cv::Scalar scalar(pixroute_colour colour) {
    return {static_cast<double>(colour.red), static_cast<double>(colour.green),
            static_cast<double>(colour.blue)};
}

} // namespace

bool vision_fill_mask(pixroute_image *mask, const pixroute_point *corners, size_t count,
                      uint8_t value) {
    return guarded([&] {
        cv::fillPoly(view(mask), fixed_point({corners, count}), cv::Scalar(value), cv::LINE_4,
                     FRACTION_BITS);
    });
}

bool vision_draw_line(pixroute_image *image, const pixroute_point *points, size_t count,
                      double width, pixroute_colour colour) {
    return guarded([&] {
        // OpenCV's anti-aliasing adds about a pixel of its own.
        cv::polylines(view(image), fixed_point({points, count}), false, scalar(colour),
                      std::max(1, cvRound(width - 1)), cv::LINE_AA, FRACTION_BITS);
    });
}

bool vision_draw_polygon(pixroute_image *image, const pixroute_point *corners, size_t count,
                         pixroute_colour colour) {
    return guarded([&] {
        cv::fillPoly(view(image), fixed_point({corners, count}), scalar(colour), cv::LINE_AA,
                     FRACTION_BITS);
    });
}
