#include "problem/site.h"

namespace tckit {
namespace {

constexpr CodeMarkers leetcode_markers[] = {
    {"@lc code=start", "@lc code=end"},
    {"@lc code=begin", "@lc code=end"},
    {"@leet start", "@leet end"},
    {"leetcode submit region begin", "leetcode submit region end", true},
};

}  // namespace

constexpr Site topcoder = {
    .name = "topcoder",
    .title = "TopCoder",
    .notation = {'{', '}', ", ", '\'', Backslash::TakesNextCharacter, true},
    .result_label = "Returns",
    .first_example = 0,
    .usual_class = "",
    .has_test_box = false,
    .time_s = 2,
    .longer_time = {},
    .memory_mb = 256,
    .tolerance = 1e-9,
    .allows_relative_error = true,
    .printed_to = 0,
    .has_unordered_sets = false,
    .imports_library = false,
    .defines_nodes = false,
    .has_newest_cpp = false,
    .passes_tuples = true,
    .shares_a_process = false,
    .sanitizes = false,
    .markers = {},
};

// LeetCode publishes no limits, so these are ours.
constexpr Site leetcode = {
    .name = "leetcode",
    .title = "LeetCode",
    .notation = {'[', ']', ",", '"', Backslash::AsInJson, false},
    .result_label = "Output",
    .first_example = 1,
    .usual_class = "Solution",
    .has_test_box = true,
    .time_s = 2,
    .longer_time = {"python", 10},
    .memory_mb = 800,
    .tolerance = 1e-5,
    .allows_relative_error = false,
    .printed_to = 1e-5,
    .has_unordered_sets = true,
    .imports_library = true,
    .defines_nodes = true,
    .has_newest_cpp = true,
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
