#include "workspace/further_cases.h"

#include <algorithm>
#include <unordered_map>

#include "base/scan.h"
#include "base/strings.h"
#include "base/write.h"
#include "problem/literal_writer.h"
#include "statement/case_file.h"

namespace tckit {
namespace {

std::string kind_of(const FiledCase& one) {
    const std::string kind = one.name.substr(0, one.name.rfind(' '));
    return one.is_example || scan::is_phrase(kind, "statement") ? "system" : kind;
}

// A case keeps its number, so that it can be found where it came from.
std::string numbered_text(const FiledCase& one, std::size_t position, const Signature& signature) {
    std::string_view last_word = std::string_view(one.name).substr(one.name.rfind(' ') + 1);
    const std::string digits(scan::take_digits(last_word));
    return (digits.empty() || digits.size() > 6 ? std::to_string(position) : digits) + ")\n" +
           case_text(one, signature);
}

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

bool is_same_problem(const Problem& a, const Problem& b) {
    if (!takes_same_cases(a.signature, b.signature)) return false;
    const bool has_one_answer = !a.several_answers && !a.any_order && !a.signature.result().is_double();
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
    return shared >= std::min(by_arguments.size(), b.examples.size()) || letters_of(a) == letters_of(b);
}

std::vector<std::string> save_further_cases(ProblemFolder known, std::vector<FiledCase> cases,
                                            const std::string& name) {
    std::size_t next = known.cases.size();
    add_new_cases(known, std::move(cases));
    std::vector<std::string> saved;
    while (next < known.cases.size()) {
        const std::string kind = kind_of(known.cases[next]);
        std::vector<std::string> texts;
        for (; next < known.cases.size() && (!name.empty() || kind_of(known.cases[next]) == kind); ++next)
            texts.push_back(numbered_text(known.cases[next], texts.size(), known.problem.signature));
        const std::string text = joined(texts, "\n");
        const std::string stem = name.empty() ? kind : name;
        std::string path = known.paths.in_folder(stem + ".txt");
        make_folders(known.paths.folder);
        if (!create_file(path, text)) path = create_numbered(known.paths, stem, ".txt", text);
        saved.push_back(path + " with " + counted(texts.size(), "case"));
    }
    return saved;
}

}  // namespace tckit
