#include "library/same_problem.h"

#include <algorithm>
#include <unordered_map>

#include "base/scan.h"
#include "base/strings.h"
#include "problem/literal_writer.h"

namespace tckit {
namespace {

// Layouts differ in all else.
std::string letters_of(const Problem& problem) {
    std::string letters = problem.description + joined(problem.constraints, "");
    std::erase_if(letters, [](char c) { return !scan::is_letter(c) && !scan::is_digit(c); });
    return letters;
}

}  // namespace

bool takes_same_cases(const Signature& a, const Signature& b) {
    const auto same_type = [](const Parameter& x, const Parameter& y) { return x.type == y.type; };
    return a.class_name == b.class_name && a.method == b.method && a.returns == b.returns &&
           std::equal(a.params.begin(), a.params.end(), b.params.begin(), b.params.end(), same_type);
}

bool has_same_story(const Problem& a, const Problem& b) {
    return letters_of(a) == letters_of(b);
}

bool is_same_problem(const Problem& a, const Problem& b) {
    if (!takes_same_cases(a.signature, b.signature)) return false;
    const bool has_one_answer =
        !a.several_answers && a.any_order == AnyOrder() && !a.signature.result().is_double();
    std::unordered_map<std::string, const Case*> by_arguments;
    for (const Case& one : a.examples) by_arguments[json_of(one.args)] = &one;
    std::size_t shared = 0;
    for (const Case& one : b.examples) {
        const auto twin = by_arguments.find(json_of(one.args));
        if (twin == by_arguments.end()) continue;
        if (has_one_answer && one.expected && twin->second->expected &&
            one.expected != twin->second->expected)
            return false;
        ++shared;
    }
    return shared >= std::min(by_arguments.size(), b.examples.size()) || has_same_story(a, b);
}

}  // namespace tckit
