#include "hunt/commands/verification.h"

#include "base/error.h"
#include "base/escape.h"
#include "base/strings.h"
#include "cli/judging.h"
#include "cli/options.h"
#include "hunt/commands/finding_report.h"
#include "library/library.h"
#include "verdict/verdict.h"

namespace tckit::commands {
namespace {

constexpr double later_share = 0.2;  // of the time, for each hunt but the first

class Verifier {
public:
    Verifier(Trial& trial, Builder& builder, const HuntOptions& options, const CommandLine& line,
             bool is_alone)
        : trial_(trial), builder_(builder), options_(options), line_(line), is_alone_(is_alone) {}

    Verification run() && {
        const bool sanitizes = trial_.folder.problem.signature.site->sanitizes &&
                               trial_.source.language->has_sanitizers && !trial_.limits.sanitized;
        try {
            warn_of(borrow_reference(trial_, builder_));
            hunt_for_answers(1 - later_share * (sanitizes ? 2 : 1));
            if (sanitizes && !is_over_) hunt_under_sanitizer();
            if (!is_over_) hunt_at_the_largest();
        } catch (const Error& error) {
            trial_.error = error.what();
        }
        return std::move(done_);
    }

private:
    void say(const std::string& text) const {
        if (is_alone_) say_for(line_, text);
    }

    void warn_of(const std::vector<std::string>& warnings) const {
        for (const std::string& warning : warnings)
            if (is_alone_) warn(warning);
    }

    void say_passed(const Hunt& hunt, const std::string& how) const {
        say(style_.bold(printable_line(trial_.folder.paths.name)) + ": " + style_.good("no failure") +
            " in " + counted(hunt.tally().tried, "input") + how + "\n");
    }

    HuntOptions options_for(Schedule::Aim aim, double share) const {
        HuntOptions options = options_;
        options.schedule.aim = aim;
        options.seconds *= share;
        return options;
    }

    std::string what_was_hunted(const Hunt& hunt) const {
        const HuntTally& tally = hunt.tally();
        if (tally.compared > 0)
            return counted(tally.compared, "input") +
                   (hunt.judge().checks_alone() ? " that the checker accepted"
                                                : " compared with " + trial_.folder.reference.path);
        return counted(tally.tried, "input") + "; wrong answers were not looked for, as " +
               (hunt.has_reference() ? "the reference answered none" : "there is no reference");
    }

    void hunt_for_answers(double share) {
        Hunt hunt(builder_, trial_, options_for(Schedule::Aim::Answers, share));
        may_be_illegal_ = hunt.is_doubtful() || hunt.supply().legality().promises_fit();
        warn_of(hunt.supply().warnings());
        say(hunt_heading(hunt, style_) + legality_note(line_, trial_.folder, hunt.supply()) +
            unused_checker_note(hunt));
        hunt.test_reference();
        if (finds_something(hunt, trial_, "")) return;
        done_.hunt_json = hunt_json(hunt, std::nullopt, "");
        done_.grounds = "on " + counted(trial_.results.size(), "case") + " and " + what_was_hunted(hunt);
        say(hunt_summary(hunt, style_));
        if (!hunt.has_reference() && !hunt.judge().checks_alone())
            say("For a reference, name a collection with --solutions or TCKIT_SOLUTIONS, or run " +
                printable_line(own_name() + " new --reference " + shell_word(trial_.folder.word)) + "\n");
    }

    // Here the reference serves only to refuse an input that is illegal.
    void hunt_under_sanitizer() {
        Trial sanitized = trial_;
        sanitized.limits =
            limits_for(trial_.folder.problem, *trial_.source.language, limit_flags(line_), true);
        if (!may_be_illegal_) sanitized.folder.reference = {};
        Hunt hunt(builder_.with_sanitizers(), sanitized, options_for(Schedule::Aim::Answers, later_share));
        const std::string how = " under the sanitizer";
        if (hunt.judge().build().program.empty()) {
            done_.grounds += "; it could not be run" + how;
        } else if (!finds_something(hunt, sanitized, how)) {
            say_passed(hunt, how);
        }
    }

    // The first hunt starts small, and its time may have run out before it came to these.
    void hunt_at_the_largest() {
        Hunt hunt(builder_, trial_, options_for(Schedule::Aim::Largest, later_share));
        const std::string how = " at the largest sizes";
        if (finds_something(hunt, trial_, how) || !hunt.tally().slowest) return;
        say_passed(hunt, how + "; slowest " + time_text(hunt.tally().slowest->result.cpu_ms) + " of the " +
                             seconds_text(trial_.limits.time_s) + " allowed");
    }

    // After an answer that may be right, a later hunt can still find a crash.
    bool finds_something(Hunt& hunt, const Trial& trial, const std::string& how) {
        const std::optional<Finding> found = hunt.search();
        if (how.empty()) hunt.fit_growth(found);
        if (!found || (!how.empty() && !is_failure(found->result.verdict))) return false;
        const FindingReport report(line_, trial, hunt);
        Finding finding = is_alone_ ? report.shrunk(*found) : *found;
        const std::string saved =
            is_alone_ ? report.show(finding, [&] { return may_save() ? report.save(finding) : SavedCase(); })
                      : "";
        done_.hunt_json = hunt_json(hunt, finding, saved);
        done_.grounds = "found by the hunt" + how;
        if (finding.result.received && finding.input.expected)
            done_.grounds += ", against " + trial.folder.reference.path;
        CaseResult& result = finding.result;
        is_over_ = is_failure(result.verdict);
        if (is_over_ && !hunt.unchecked_for(finding.input).empty()) {
            done_.grounds = name_of(result.verdict) + " " + done_.grounds;
            result.verdict = Verdict::UNSURE;
            result.doubt = Doubt::UncheckedInput;
        }
        done_.has_finding = true;
        trial_.folder.cases.push_back({std::move(finding.input), saved});
        trial_.results.push_back(std::move(result));
        return true;
    }

    // No folder of cases is started in a collection.
    bool may_save() const {
        const ProblemPaths& paths = trial_.folder.paths;
        return is_folder(paths.folder) || collection_around(paths.solution) == nullptr;
    }

    Trial& trial_;
    Builder& builder_;
    const HuntOptions& options_;
    const CommandLine& line_;
    bool is_alone_;
    const Style style_ = style_for(line_);

    Verification done_;
    bool may_be_illegal_ = false;
    bool is_over_ = false;
};

}  // namespace

Verification verify_by_hunts(Trial& trial, Builder& builder, const HuntOptions& options,
                             const CommandLine& line, bool is_alone) {
    return Verifier(trial, builder, options, line, is_alone).run();
}

}  // namespace tckit::commands
