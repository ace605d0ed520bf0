#include <cstdlib>
#include <new>

#include "bridge.hpp"

#if __has_include(<opencv2/geometry.hpp>)
#include <opencv2/geometry.hpp> // OpenCV 5 keeps distance types there
#endif

bool vision_distances(const pixroute_image *mask, float *distances) {
    return guarded([&] {
        const cv::Mat target(mask->height, mask->width, CV_32F, distances);
        cv::distanceTransform(view(mask), target, cv::DIST_L2, 5);
    });
}

template <typename Item> static Item *allocate_for_c(size_t count) {
    void *memory = std::malloc(count * sizeof(Item));
    if (memory == nullptr) {
        throw std::bad_alloc();
    }
    return static_cast<Item *>(memory);
}

bool vision_find_blobs(const pixroute_image *mask, int connectivity, vision_blobs *blobs) {
    *blobs = {};
    return guarded([&] {
        blobs->labels = allocate_for_c<int32_t>(view(mask).total());
        const cv::Mat labels(mask->height, mask->width, CV_32S, blobs->labels);
        cv::Mat sizes, centres;
        int count =
            cv::connectedComponentsWithStats(view(mask), labels, sizes, centres, connectivity);
        blobs->items = allocate_for_c<vision_blob>(static_cast<size_t>(count));
        for (int i = 0; i < count; i++) {
            const int *row = sizes.ptr<int>(i);
            blobs->items[i] = {row[cv::CC_STAT_LEFT], row[cv::CC_STAT_TOP], row[cv::CC_STAT_WIDTH],
                               row[cv::CC_STAT_HEIGHT], row[cv::CC_STAT_AREA]};
        }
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

bool vision_flood(pixroute_image *mask, int x, int y, uint8_t value) {
    return guarded([&] { cv::floodFill(view(mask), cv::Point(x, y), cv::Scalar(value)); });
}
