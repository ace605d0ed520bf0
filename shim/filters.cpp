#include "bridge.hpp"

bool vision_convert(const pixroute_image *source, pixroute_image *target) {
    return guarded([&] {
        if (source->channels == target->channels) {
            view(source).copyTo(view(target));
        } else {
            cv::cvtColor(view(source), view(target),
                         source->channels == 1 ? cv::COLOR_GRAY2RGB : cv::COLOR_RGB2GRAY);
        }
    });
}

bool vision_orient(const pixroute_image *source, int orientation, pixroute_image *target) {
    return guarded([&] {
        if (orientation >= 5) {
            cv::transpose(view(source), view(target));
        }
        const int axes[] = {1, -1, 0};
        if (orientation != 5) {
            cv::flip(view(orientation > 5 ? target : source), view(target),
                     axes[(orientation - 2) % 4]);
        }
    });
}

bool vision_resize(const pixroute_image *source, int x, int y, int width, int height,
                   vision_sampling sampling, pixroute_image *target) {
    const int flags[] = {cv::INTER_AREA, cv::INTER_LINEAR, cv::INTER_CUBIC};
    return guarded([&] {
        cv::resize(view(source)(cv::Rect(x, y, width, height)), view(target), view(target).size(),
                   0, 0, flags[sampling]);
    });
}

bool vision_look_up(const pixroute_image *source, const uint8_t table[256],
                    pixroute_image *target) {
    return guarded([&] { cv::LUT(view(source), cv::_InputArray(table, 256), view(target)); });
}

bool vision_blur(pixroute_image *image, int size, double sigma) {
    return guarded(
        [&] { cv::GaussianBlur(view(image), view(image), cv::Size(size, size), sigma); });
}

bool vision_median(const pixroute_image *source, int size, pixroute_image *target) {
    return guarded([&] { cv::medianBlur(view(source), view(target), size); });
}

bool vision_divide(pixroute_image *image, const pixroute_image *divisor) {
    return guarded([&] { cv::divide(view(image), view(divisor), view(image), 255); });
}

bool vision_threshold(pixroute_image *grey, int *level) {
    return guarded([&] {
        const int kind = *level < 0 ? cv::THRESH_OTSU : cv::THRESH_BINARY;
        *level = static_cast<int>(cv::threshold(view(grey), view(grey), *level, 255, kind));
    });
}

bool vision_morphology(const pixroute_image *source, vision_operation operation, int size,
                       pixroute_image *target) {
    return guarded([&] {
        const cv::Mat square = cv::Mat::ones(size, size, CV_8U);
        const cv::Point anchor(size / 2, size / 2), mirrored((size - 1) / 2, (size - 1) / 2);
        if (operation == VISION_GRADIENT) {
            cv::morphologyEx(view(source), view(target), cv::MORPH_GRADIENT, square);
            return;
        }
        const bool shrinks = operation == VISION_ERODE || operation == VISION_OPEN;
        cv::morphologyEx(view(source), view(target), shrinks ? cv::MORPH_ERODE : cv::MORPH_DILATE,
                         square, anchor);
        if (operation == VISION_OPEN || operation == VISION_CLOSE) {
            cv::morphologyEx(view(target), view(target),
                             shrinks ? cv::MORPH_DILATE : cv::MORPH_ERODE, square, mirrored);
        }
    });
}

bool vision_open_by_box(const pixroute_image *source, int width, int height,
                        pixroute_image *target) {
    return guarded([&] {
        cv::morphologyEx(view(source), view(target), cv::MORPH_OPEN,
                         cv::Mat::ones(height, width, CV_8U), cv::Point(-1, -1), 1,
                         cv::BORDER_CONSTANT, 0);
    });
}
