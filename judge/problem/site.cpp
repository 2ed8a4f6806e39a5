#include "problem/site.h"

namespace tckit {
namespace {

constexpr CodeMarkers leetcode_markers[] = {
    {"@lc code=start", "@lc code=end"},
    {"@lc code=begin", "@lc code=end"},
    {"@leet start", "@leet end"},
    {"leetcode submit region begin", "leetcode submit region end"},
};

}  // namespace

constexpr Site topcoder = {
    .name = "topcoder",
    .title = "TopCoder",
    .notation = {'{', '}', ", ", '\'', false},
    .first_example = 0,
    .usual_class = "",
    .has_test_box = false,
    .time_s = 2,
    .interpreted_time_s = 2,
    .memory_mb = 256,
    .tolerance = 1e-9,
    .has_prelude = false,
    .passes_tuples = true,
    .shares_a_process = false,
    .sanitizes = false,
    .markers = {},
};

// LeetCode publishes no limits, so these are ours.
constexpr Site leetcode = {
    .name = "leetcode",
    .title = "LeetCode",
    .notation = {'[', ']', ",", '"', true},
    .first_example = 1,
    .usual_class = "Solution",
    .has_test_box = true,
    .time_s = 2,
    .interpreted_time_s = 10,
    .memory_mb = 800,
    .tolerance = 1e-5,
    .has_prelude = true,
    .passes_tuples = false,
    .shares_a_process = true,
    .sanitizes = true,
    .markers = leetcode_markers,
};

std::span<const Site* const> all_sites() {
    static constexpr const Site* sites[] = {&topcoder, &leetcode};
    return sites;
}

}  // namespace tckit
