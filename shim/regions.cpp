#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <new>

#include "bridge.hpp"

#if __has_include(<opencv2/geometry.hpp>)
#include <opencv2/geometry.hpp> // OpenCV 5 keeps distance types there
#endif

namespace {

template <typename Item> Item *allocate_for_c(size_t count) {
    void *memory = std::malloc(count * sizeof(Item));
    if (memory == nullptr) {
        throw std::bad_alloc();
    }
    return static_cast<Item *>(memory);
}

// Run by run. OpenCV's own statistics go pixel by pixel, and take longer than the labelling.
void measure_blobs(const pixroute_image *mask, const cv::Mat &labels, vision_blob *items) {
    for (int y = 0; y < mask->height; y++) {
        const uint8_t *row = mask->pixels + static_cast<ptrdiff_t>(y) * mask->width;
        const uint8_t *end = row + mask->width;
        for (const uint8_t *first = row;
             (first = std::find_if(first, end, [](uint8_t value) { return value != 0; })) != end;) {
            const auto *gap = static_cast<const uint8_t *>(
                std::memchr(first, 0, static_cast<size_t>(end - first)));
            const cv::Rect run(static_cast<int>(first - row), y,
                               static_cast<int>((gap ? gap : end) - first), 1);
            vision_blob &blob = items[labels.at<int32_t>(y, run.x)];
            const cv::Rect box = cv::Rect(blob.x, blob.y, blob.width, blob.height) | run;
            blob = {box.x, box.y, box.width, box.height, blob.area + run.width};
            first += run.width;
        }
    }
}

} // namespace

bool vision_distances(const pixroute_image *mask, float *distances) {
    return guarded([&] {
        const cv::Mat target(mask->height, mask->width, CV_32F, distances);
        cv::distanceTransform(view(mask), target, cv::DIST_L2, 5);
    });
}

bool vision_find_blobs(const pixroute_image *mask, int connectivity, vision_blobs *blobs) {
    *blobs = {};
    return guarded([&] {
        blobs->labels = allocate_for_c<int32_t>(view(mask).total());
        const cv::Mat labels(mask->height, mask->width, CV_32S, blobs->labels);
        const int count = cv::connectedComponents(view(mask), labels, connectivity);
        blobs->items = allocate_for_c<vision_blob>(static_cast<size_t>(count));
        std::fill_n(blobs->items, count, vision_blob{});
        measure_blobs(mask, labels, blobs->items);
        blobs->count = count;
        blobs->width = mask->width;
    });
}

void vision_blobs_free(vision_blobs *blobs) {
    std::free(blobs->labels);
    std::free(blobs->items);
    *blobs = {};
}

pixroute_point vision_blob_middle(const vision_blobs *blobs, int label) {
    const vision_blob blob = blobs->items[label];
    const cv::Point2d middle(blob.x + (blob.width - 1) / 2.0, blob.y + (blob.height - 1) / 2.0);
    cv::Point2d best(-1e9, -1e9);
    for (int y = blob.y; y < blob.y + blob.height; y++) {
        const int32_t *row = blobs->labels + static_cast<ptrdiff_t>(y) * blobs->width;
        for (int x = blob.x; x < blob.x + blob.width; x++) {
            if (row[x] == label && cv::norm(cv::Point2d(x, y) - middle) < cv::norm(best - middle)) {
                best = cv::Point2d(x, y);
            }
        }
    }
    return {best.x, best.y};
}

bool vision_flood(pixroute_image *mask, int x, int y, uint8_t value, vision_blob *flooded) {
    return guarded([&] {
        cv::Rect box;
        const int area = cv::floodFill(view(mask), cv::Point(x, y), cv::Scalar(value), &box);
        if (flooded != nullptr) {
            *flooded = {box.x, box.y, box.width, box.height, area};
        }
    });
}
