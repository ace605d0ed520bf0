#ifndef PIXROUTE_SHIM_BRIDGE_HPP
#define PIXROUTE_SHIM_BRIDGE_HPP

#include <concepts>
#include <opencv2/imgproc.hpp>

#include "vision.h"

/* Shares the caller's pixels. It is const, so OpenCV throws rather than write anywhere else. */
// NOLINTNEXTLINE(readability-const-return-type)
inline const cv::Mat view(const pixroute_image *image) {
    return {image->height, image->width, CV_8UC(image->channels), image->pixels};
}

bool guarded(const std::invocable auto &work) noexcept {
    try {
        work();
        return true;
    } catch (...) {
        return false;
    }
}

#endif
