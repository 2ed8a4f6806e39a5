#include "report/overview.h"

#include <algorithm>
#include <map>

#include "base/escape.h"
#include "base/lists.h"
#include "base/strings.h"
#include "library/layouts.h"
#include "report/details.h"
#include "report/values.h"

namespace tckit {
namespace {

constexpr std::size_t max_named_failures = 10;
constexpr std::size_t max_file_column = 56;
constexpr std::size_t max_reason_bytes = 300;
constexpr std::string_view code_folders[] = {"src", "c", "cpp", "py", "python", "python3", "java"};
constexpr const char* not_started = "not started";

bool may_need_legacy(const Trial& trial) {
    return trial.error.empty() && trial.build.may_pass_as_legacy;
}

std::string first_complaint(const std::string& message) {
    const std::vector<std::string_view> lines = lines_of(message);
    const auto error = std::find_if(lines.begin(), lines.end(),
                                    [](std::string_view line) { return contains(line, "error"); });
    return lines.empty() ? "" : short_line(error == lines.end() ? lines[0] : *error, max_reason_bytes);
}

std::string first_failure(const Trial& trial) {
    const Problem& problem = trial.folder.problem;
    if (const std::vector<std::size_t> suspects = trial.suspects(); !suspects.empty()) {
        const CaseResult& result = trial.results[suspects[0]];
        const FiledCase& one = trial.folder.cases[suspects[0]];
        const std::string place =
            result.place.empty() ? one.file + ":" + std::to_string(one.line) : result.place;
        const std::string values =
            result.passes_alone ? "" : value_column(one, result, *problem.signature.site);
        return "; " + printable_line(place + ": " + one.name) + ": " +
               (values.empty() ? short_line(result.cause, max_reason_bytes) : values) +
               (result.doubt == Doubt::None ? "" : "; " + doubt_text(result.doubt));
    }
    return problem.unread_tests.empty()
               ? ""
               : "; " + short_line(lines_of(problem.unread_tests[0]).at(0), max_reason_bytes);
}

// A name such as Solution, or a language's folder, does not say which problem it is.
std::string name_among_others(const ProblemFolder& folder) {
    const std::string key = key_of_name(folder.paths.name);
    if (!tells_nothing(key) && !has_item(code_folders, key)) return folder.paths.name;
    return folder.problem.title.empty() ? folder.paths.solution : folder.problem.title;
}

}  // namespace

std::size_t file_column_width(const std::vector<Trial>& trials) {
    std::size_t width = 0;
    for (const Trial& trial : trials)
        width = std::max(width, width_of(printable_line(trial.folder.paths.solution)));
    return std::min(width, max_file_column);
}

bool is_not_started(const Trial& trial) {
    return trial.folder.was_found && trial.error.empty() && !is_pass(trial.verdict()) &&
           trial.folder.progress <= Progress::AsStarted;
}

std::string overview_line(const Trial& trial, std::size_t width, const ReportOptions& options) {
    const std::string file = padded(printable_line(trial.folder.paths.solution), width) + "  ";
    if (!trial.error.empty())
        return file + options.style.bad("not judged: ") +
               short_line(lines_of(trial.error).at(0), 2 * max_reason_bytes) + "\n";
    if (is_not_started(trial)) return file + options.style.dim(not_started) + "\n";
    const Verdict verdict = trial.verdict();
    const std::string& guess = trial.folder.guess;
    return file + options.style.as(verdict, padded(name_of(verdict) + "  ", 5)) +
           (verdict == Verdict::CE
                ? first_complaint(trial.build.errors) + (may_need_legacy(trial) ? " (try --legacy)" : "")
                : score_of(trial, options) + first_failure(trial)) +
           (guess.empty() ? "" : "; judged as " + guess) + "\n";
}

std::string total_line(const std::vector<Trial>& trials, const Style& style) {
    std::vector<Verdict> verdicts;
    std::vector<std::string> failed;
    for (const Trial& trial : trials) {
        if (trial.error.empty()) verdicts.push_back(trial.verdict());
        const std::string name = printable_line(name_among_others(trial.folder));
        const bool has_room = failed.size() <= max_named_failures && !has_item(failed, name);
        if (has_room && !is_clean_pass(trial)) failed.push_back(name);
    }
    std::vector<std::string> parts = {tally_of(verdicts, style)};
    if (verdicts.size() < trials.size())
        parts.push_back(style.bad(std::to_string(trials.size() - verdicts.size()) + " not judged"));
    std::erase(parts, "");
    if (failed.size() > max_named_failures) failed.back() = "…";
    if (trials.empty()) return "Nothing was judged.\n";
    return counted(trials.size(), "problem") + (parts.empty() ? "" : ": ") + joined(parts, ", ") +
           (failed.empty() ? "" : "; see " + joined(failed, ", ")) + "\n";
}

std::string reason_for(const PassedOver& file) {
    return file.kind == PassedOver::NotStarted ? not_started : file.reason;
}

std::string passed_over_text(const std::vector<PassedOver>& files, bool each) {
    if (files.empty()) return "";
    std::map<PassedOver::Kind, std::size_t> count;
    for (const PassedOver& file : files) ++count[file.kind];
    const std::size_t stubs = count[PassedOver::NotStarted];
    const std::size_t unstated = count[PassedOver::NoStatement];
    const std::size_t others = count[PassedOver::NoSolution];
    std::vector<std::string> counts;
    if (stubs > 0) counts.push_back(std::to_string(stubs) + " " + not_started);
    if (unstated > 0) counts.push_back(counted(unstated, "solution") + " with no statement");
    if (others > 0) counts.push_back(counted(others, "other file") + " passed over");
    std::string text = joined(counts, ", ") + (each         ? ":\n"
                                               : others > 0 ? "; --all says why\n"
                                                            : "; --all lists them\n");
    for (std::size_t i = 0; each && i < files.size(); ++i) {
        const bool names_itself = files[i].reason.starts_with(files[i].path + ":");
        text +=
            "  " + printable_line((names_itself ? "" : files[i].path + ": ") + reason_for(files[i])) + "\n";
    }
    return text + (unstated > 0 ? statement_advice + std::string("\n") : "");
}

std::string legacy_advice(const std::vector<Trial>& trials) {
    const auto count = static_cast<std::size_t>(std::count_if(trials.begin(), trials.end(), may_need_legacy));
    return count == 0 ? ""
                      : counted(count, "solution") +
                            " may compile with --legacy, as on TopCoder's older compilers\n";
}

}  // namespace tckit
