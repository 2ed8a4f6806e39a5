// The problem that the tests of stress share. Sharing its sources also shares their builds.
#pragma once

#include <set>

#include "languages/testing.h"
#include "testing/kit.h"

namespace tckit::testing {

inline Statement list_problem(const std::string& most, const std::string& extra_constraint = "") {
    Statement statement = {
        "List",
        "long of(int[] a)",
        {"{1}\nReturns: 1"},
        {"a will contain between 1 and " + most + " elements, inclusive.",
         "Each element of a will be between -1,000,000,000 and 1,000,000,000, inclusive."}};
    if (!extra_constraint.empty()) statement.constraints.push_back(extra_constraint);
    return statement;
}

inline std::string list_class(const std::string& body) {
    return "#include <vector>\nstruct List { long long of(std::vector<int> a) { " + body + " } };";
}

inline std::size_t distinct_lines(const std::string& text) {
    const std::vector<std::string_view> lines = lines_of(text);
    return std::set(lines.begin(), lines.end()).size();
}

inline const std::string true_sum = "long long sum = 0; for (int x : a) sum += x; return sum;";
inline const std::string true_max =
    "int best = a[0]; for (int x : a) best = x > best ? x : best; return best;";
inline const std::string unreadable = "The elements of a will have been chosen by an honest oracle.";

}  // namespace tckit::testing
