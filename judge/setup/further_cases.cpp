#include "base/file.h"
#include "base/scan.h"
#include "base/strings.h"
#include "setup/importer.h"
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

}  // namespace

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
