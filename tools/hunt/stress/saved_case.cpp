#include "hunt/stress/saved_case.h"

#include "base/escape.h"
#include "base/file.h"
#include "base/scan.h"
#include "base/strings.h"
#include "hunt/inputs/seen.h"
#include "statement/case_file.h"

namespace tckit::stress {
namespace {

constexpr const char* signed_by_stress = " found by tckit stress ";

// All but the first line. `check` repeats the sentences when the case fails.
std::string body_of(const ProblemFolder& folder, const Case& one, const std::vector<std::string>& unchecked,
                    const std::vector<Case>& earlier = {}) {
    std::string text;
    for (const std::string& sentence : unchecked)
        text.append(unchecked_mark).append(printable_line(sentence)).append("\n");
    for (std::size_t at = 0; at < earlier.size(); ++at)
        text += std::to_string(at) + ")\n" + case_text(earlier[at], folder.problem.signature) + "\n";
    if (!earlier.empty()) text += std::to_string(earlier.size()) + ")\n";
    return text + case_text(one, folder.problem.signature);
}

std::string after_first_line(const std::string& text) {
    return text.substr(text.find('\n') + 1);
}

// The number shows whether the file is still as it was written.
std::string slowest_text(const std::string& body) {
    return "# The slowest input" +
           (signed_by_stress + ("--slowest (" + std::to_string(inputs::fingerprint(body) % 1000000))) +
           ")\n" + body;
}

}  // namespace

SavedCase save_failure(const ProblemFolder& folder, const Case& one, const std::string& verdict,
                       const std::string& flags, const std::vector<std::string>& unchecked,
                       const std::vector<Case>& earlier) {
    const std::string body = body_of(folder, one, unchecked, earlier);
    const std::size_t line =
        2 + lines_of(body).size() - lines_of(case_text(one, folder.problem.signature)).size();
    for (const std::string& name : visible_names(folder.paths.folder)) {
        const std::string path = folder.paths.in_folder(name);
        if (name.starts_with("stress-") && name.ends_with(".txt") &&
            after_first_line(read_file(path)) == body)
            return {path, line};
    }
    const std::string title = (unchecked.empty() ? "# " : "# A doubtful ") + verdict + signed_by_stress +
                              printable_line(flags) + "\n";
    return {create_numbered(folder.paths, "stress", ".txt", title + body), line};
}

SavedCase save_slowest(const ProblemFolder& folder, const Case& one,
                       const std::vector<std::string>& unchecked) {
    const std::string text = slowest_text(body_of(folder, one, unchecked));
    const std::size_t line = 2 + unchecked.size();
    const std::string path = folder.paths.in_folder("slowest.txt");
    make_folders(folder.paths.folder);
    if (create_file(path, text)) return {path, line};
    const std::string old = read_file(path);
    if (old != slowest_text(after_first_line(old)))
        return {create_numbered(folder.paths, "slowest", ".txt", text), line};
    replace_file(path, text);
    return {path, line};
}

bool is_saved_by_stress(const std::string& path) {
    const std::string stem = stem_of(path);
    if (stem.starts_with("stress-") && stem.find_first_not_of("0123456789", stem.find('-') + 1) == scan::npos)
        return true;
    if (!path.ends_with(".txt")) return false;
    const std::string text = read_file(path);
    return contains(std::string_view(text).substr(0, text.find('\n')), signed_by_stress);
}

}  // namespace tckit::stress
