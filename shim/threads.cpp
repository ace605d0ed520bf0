#include <opencv2/core/parallel/parallel_backend.hpp>

#include "bridge.hpp"

extern "C" {
#include "base/parallel.h"
}

namespace {

// OpenCV's own pool takes longer to start than most of its calls here take to run, and then spins
// on the cores that the network needs.
class SharedThreads : public cv::parallel::ParallelForAPI {
  public:
    explicit SharedThreads(int count) : threads(count) {
    }

    void parallel_for(int tasks, FN_parallel_for_body_cb_t body, void *data) override {
        Loop loop{body, data, tasks,
                  tasks < WORTH_A_THREAD ? 1 : std::min(tasks, SHARES_PER_THREAD * threads)};
        ::parallel_for(threads, static_cast<size_t>(loop.shares), run_share, &loop);
    }
    int getThreadNum() const override {
        return 0;
    }
    int getNumThreads() const override {
        return threads;
    }
    int setNumThreads(int /*count*/) override {
        return threads;
    }
    const char *getName() const override {
        return "pixroute";
    }

  private:
    static constexpr int SHARES_PER_THREAD = 4;
    static constexpr int WORTH_A_THREAD = 12; // OpenCV makes a task of about 65,000 pixels

    struct Loop {
        FN_parallel_for_body_cb_t body;
        void *data;
        int64_t tasks, shares;
    };

    // OpenCV catches what a body throws, and throws it again after the loop.
    static void run_share(void *context, size_t index, int /*worker*/) {
        const Loop &loop = *static_cast<Loop *>(context);
        auto share = static_cast<int64_t>(index);
        loop.body(static_cast<int>(loop.tasks * share / loop.shares),
                  static_cast<int>(loop.tasks * (share + 1) / loop.shares), loop.data);
    }

    int threads;
};

} // namespace

void vision_use_threads(int threads) {
    guarded([&] {
        cv::parallel::setParallelForBackend(std::make_shared<SharedThreads>(threads), false);
    });
}
