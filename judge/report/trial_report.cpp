#include "report/trial_report.h"

#include <algorithm>
#include <utility>

#include "base/escape.h"
#include "base/lists.h"
#include "base/strings.h"
#include "report/details.h"
#include "report/problem_report.h"
#include "report/values.h"

namespace tckit {
namespace {

constexpr std::size_t max_unfolded = 24;  // cases; they fit a screen
constexpr std::size_t max_listed = 10;    // of each kind, once folded
constexpr std::size_t max_placed = 5;     // failures, once folded
constexpr std::size_t max_detailed = 3;

// With many cases, only the first few examples, failures and unchecked results keep their lines.
std::vector<bool> listed_cases(const Trial& trial, bool every_line) {
    std::vector<bool> listed(trial.results.size(), true);
    if (every_line || listed.size() <= max_unfolded) return listed;
    std::size_t seen[4] = {};  // AC, RAN, UNSURE and the failures
    for (std::size_t i = 0; i < listed.size(); ++i) {
        const Verdict verdict = trial.results[i].verdict;
        std::size_t& of_its_kind = seen[std::min<std::size_t>(static_cast<std::size_t>(verdict), 3)];
        listed[i] =
            (verdict != Verdict::AC || trial.folder.cases[i].is_example) && ++of_its_kind <= max_listed;
    }
    return listed;
}

std::string extremes_line(const Trial& trial) {
    const auto named = [&](auto measure) -> std::pair<std::string, const CaseResult&> {
        const auto less = [&](const CaseResult& a, const CaseResult& b) { return a.*measure < b.*measure; };
        const auto most = std::max_element(trial.results.begin(), trial.results.end(), less);
        return {
            printable_line(trial.folder.cases[static_cast<std::size_t>(most - trial.results.begin())].name),
            *most};
    };
    const auto slowest = named(&CaseResult::cpu_ms);
    const auto largest = named(&CaseResult::memory_kb);
    return "slowest " + slowest.first + " (" + time_text(slowest.second.cpu_ms) + "), largest " +
           largest.first + " (" + megabytes_text(largest.second.memory_kb) + ")";
}

std::string case_table(const Trial& trial, const ReportOptions& options) {
    const Style& style = options.style;
    const std::vector<bool> listed = listed_cases(trial, options.every_line);
    std::vector<Verdict> folded;
    std::vector<std::string> values(listed.size());
    std::size_t name_width = 0;
    std::size_t value_width = 0;
    const std::size_t verdict_width = trial.count(Verdict::UNSURE) > 0 ? 8 : 5;
    for (std::size_t i = 0; i < listed.size(); ++i) {
        if (!listed[i]) folded.push_back(trial.results[i].verdict);
        if (!listed[i]) continue;
        values[i] =
            value_column(trial.folder.cases[i], trial.results[i], *trial.folder.problem.signature.site);
        name_width = std::max(name_width, width_of(printable_line(trial.folder.cases[i].name)));
        value_width = std::max(value_width, width_of(values[i]));
    }
    std::string text;
    for (std::size_t i = 0; i < listed.size(); ++i) {
        if (!listed[i]) continue;
        const CaseResult& result = trial.results[i];
        const bool has_cause = !is_pass(result.verdict) && result.verdict != Verdict::WA && !result.received;
        text += "  " + padded(printable_line(trial.folder.cases[i].name), name_width + 2) +
                style.as(result.verdict, padded(name_of(result.verdict), verdict_width)) +
                padded(values[i], value_width) +
                style.dim(right_aligned(time_text(result.cpu_ms), 9) +
                          right_aligned(megabytes_text(result.memory_kb), 9)) +
                (has_cause ? "  " + printable_line(result.cause.substr(0, result.cause.find(": "))) : "") +
                "\n";
    }
    if (!folded.empty())
        text += "  and " + std::to_string(folded.size()) + " more: " + tally_of(folded, style) + "\n";
    if (listed.size() > max_unfolded) text += "  " + style.dim(extremes_line(trial)) + "\n";
    return text;
}

// Its cause may go on to give the values, which differ from case to case.
bool is_same_crash(const CaseResult& a, const CaseResult& b) {
    const auto kind = [](const CaseResult& result) {
        return result.cause.substr(0, result.cause.find_first_of(":0123456789"));
    };
    const auto place = [](const CaseResult& result) {
        return result.place.empty() && !result.received && starts_with_place(result.hint) ? result.hint
                                                                                          : result.place;
    };
    return !place(a).empty() && place(a) == place(b) && kind(a) == kind(b);
}

// Each cause once, with the step that settles it.
std::string doubts_of(const Trial& trial) {
    std::string text;
    bool has_advised = false;
    for (std::size_t i = 0, noted = 0; i < trial.results.size(); ++i) {
        const FiledCase& one = trial.folder.cases[i];
        const Doubt doubt = trial.results[i].doubt;
        if (doubt == Doubt::None) continue;
        if (doubt != Doubt::UncheckedInput && !std::exchange(has_advised, true))
            text += "\n" + checker_advice(trial.folder);
        if (doubt != Doubt::UncheckedInput || ++noted > max_detailed) continue;
        text += "\n" + printable_line(one.name) + ": " + doubt_note(one.doubts) +
                printable_line("If it is legal, delete the `# unchecked` lines of " + one.file +
                               ". Or let a filter decide: `tckit new --filter " +
                               shell_word(trial.folder.word) + "` starts one.") +
                "\n";
    }
    return text;
}

std::string detailed_case(const Trial& trial, std::size_t index, const ReportOptions& options) {
    const CaseResult& result = trial.results[index];
    const Case& one = trial.folder.cases[index];
    std::string text = "\n" + case_details(one, result, trial.folder.problem.signature,
                                           {options.style, options.in_full, &trial.source});
    if (result.crashed_unplaced) text += detail_row("hint", "--debug may find the line", options.style);
    if (!is_pass(result.verdict) && !result.passes_alone)
        text += detail_row("rerun", options.rerun(trial, one), options.style);
    return text;
}

std::string first_suspects(const Trial& trial, const ReportOptions& options) {
    std::string text;
    std::vector<const CaseResult*> detailed;
    std::size_t repeats = 0;
    for (const std::size_t index : trial.suspects()) {
        const CaseResult& result = trial.results[index];
        const bool is_repeat =
            any_item(detailed, [&](const CaseResult* earlier) { return is_same_crash(*earlier, result); });
        repeats += is_repeat ? 1 : 0;
        if (is_repeat || detailed.size() == max_detailed) continue;
        detailed.push_back(&result);
        text += detailed_case(trial, index, options);
    }
    return text + (repeats == 0 ? "" : "\nThe same fault ends " + counted(repeats, "more case") + ".\n");
}

std::string detailed_cases(const Trial& trial, const ReportOptions& options) {
    std::string text = options.in_full ? "" : first_suspects(trial, options);
    for (std::size_t i = 0; options.in_full && i < trial.results.size(); ++i)
        text += detailed_case(trial, i, options);
    text += doubts_of(trial);
    return text.empty() ? "" : text + "\n";
}

// Where each failure is, unless they are folded, and the first hint that came with a pass.
std::string places_and_note(const Trial& trial, const ReportOptions& options) {
    const bool is_folded = !options.every_line && trial.results.size() > max_unfolded;
    const bool fails = is_failure(trial.verdict());
    std::string places;
    std::string note;
    const CaseResult* last_crash = nullptr;
    for (std::size_t i = 0, placed = 0; i < trial.results.size(); ++i) {
        const CaseResult& result = trial.results[i];
        const FiledCase& one = trial.folder.cases[i];
        if (result.verdict == Verdict::UNSURE && fails) continue;
        if (!is_pass(result.verdict)) {
            if (is_folded && ++placed > max_placed) continue;
            CaseResult shown = result;
            if (last_crash != nullptr && is_same_crash(*last_crash, result)) shown.place = shown.hint = "";
            if (!result.received) last_crash = &result;
            places += failure_places(one.file, one.line, one.name, shown);
        } else if (note.empty() && !result.hint.empty() && !options.in_full) {
            note = "note: " + printable_line(one.name + ": " + result.hint) + "\n";
        }
    }
    return places + note;
}

std::string guess_note(const ProblemFolder& folder) {
    if (folder.guess.empty()) return "";
    return printable("note: nothing says what to judge in " + folder.paths.solution + ", and " +
                     folder.guess + " was chosen; `FILE:Class` or `FILE:Class.method` chooses another\n");
}

// The file is named unless it is the only one that the name could mean.
std::string report_heading(const ProblemFolder& folder, const Style& style) {
    const ProblemPaths& paths = folder.paths;
    const bool is_plain = folder.word == paths.name;
    return style.bold(printable_line(paths.name)) +
           (is_plain ? "" : " in " + printable_line(paths.solution)) + book_note(folder.problem) + "\n" +
           guess_note(folder);
}

// Old code must not seem to have passed as it is.
std::string legacy_mark(const Trial& trial, const ReportOptions& options) {
    return options.legacy && trial.source.language->has_legacy_mode ? ", with --legacy" : "";
}

}  // namespace

bool is_clean_pass(const Trial& trial) {
    return trial.error.empty() && is_pass(trial.verdict()) && trial.folder.problem.unread_tests.empty();
}

std::string tally_of(const std::vector<Verdict>& verdicts, const Style& style) {
    std::vector<std::string> parts;
    for (const Verdict verdict : {Verdict::AC, Verdict::RAN, Verdict::UNSURE, Verdict::WA, Verdict::TLE,
                                  Verdict::MLE, Verdict::RE, Verdict::CE})
        if (const auto count = std::count(verdicts.begin(), verdicts.end(), verdict))
            parts.push_back(style.as(verdict, std::to_string(count) + " " + name_of(verdict)));
    return joined(parts, ", ");
}

// Two values cut short would hide where they differ, so then the cause stands in for them.
std::string value_column(const Case& one, const CaseResult& result, const Site& site) {
    constexpr std::size_t width = 48;
    if (!result.received) return "";
    std::string received = brief(*result.received, width, site);
    if (is_pass(result.verdict) || !one.expected) return received;
    std::string both = received + ", expected " + brief(*one.expected, width, site);
    if (width_of(both) <= width) return both;
    return result.cause.empty() ? received
                                : short_line(result.cause.substr(0, result.cause.find("; ")), width);
}

std::string score_of(const Trial& trial, const ReportOptions& options) {
    std::vector<Verdict> others;
    for (const CaseResult& result : trial.results)
        if (result.verdict != Verdict::AC) others.push_back(result.verdict);
    const std::size_t checked = trial.results.size() - trial.count(Verdict::RAN);
    const std::string passed = checked == 0 ? "no case has an expected value"
                                            : std::to_string(trial.count(Verdict::AC)) + " of " +
                                                  std::to_string(checked) + " passed";
    const std::size_t unread = trial.folder.problem.unread_tests.size();
    return passed + (others.empty() ? "" : " (" + tally_of(others, options.style) + ")") +
           legacy_mark(trial, options) +
           (trial.not_run() == 0 ? "" : ", " + std::to_string(trial.not_run()) + " not run") +
           (unread == 0 ? ""
                        : ", " + options.style.bad("but " + counted(unread, "test") + " could not be read"));
}

std::string summary_line(const Trial& trial, const ReportOptions& options) {
    return options.style.bold(printable_line(trial.folder.paths.name)) + ": " +
           options.style.as(trial.verdict(), name_of(trial.verdict())) + ", " + score_of(trial, options) +
           "\n";
}

std::string trial_report(const Trial& trial, const ReportOptions& options) {
    const std::string& name = trial.folder.paths.name;
    if (trial.verdict() == Verdict::CE)
        return guess_note(trial.folder) + compile_failure(name, trial.build, options.style);
    return report_heading(trial.folder, options.style) + case_table(trial, options) +
           detailed_cases(trial, options) + places_and_note(trial, options) + summary_line(trial, options);
}

std::string build_remarks(const Build& build) {
    constexpr std::size_t max_warnings = 5;
    const std::vector<std::string_view> warnings = lines_of(build.warnings);
    std::string text;
    for (std::size_t i = 0; i < std::min(warnings.size(), max_warnings); ++i)
        text.append(warnings[i]).append("\n");
    if (warnings.size() > max_warnings)
        text += "and " + counted(warnings.size() - max_warnings, "more warning") + "\n";
    return printable(text + build.notes);
}

std::string compile_failure(const std::string& class_name, const Build& build, const Style& style) {
    constexpr std::size_t max_lines = 40;
    constexpr std::size_t max_line_bytes = 400;
    const ShownLines lines = mapped(lines_of(build.errors), [](std::string_view line) {
        return printable(without_middle(line, max_line_bytes));
    });
    std::string text;
    for (const std::string& line : first_and_last(lines, max_lines))
        text += (contains(line, "error: ") ? style.bold(line) : line) + "\n";
    return text + style.bold(printable_line(class_name)) + ": " + style.bad("CE") + ", it does not compile\n";
}

}  // namespace tckit
