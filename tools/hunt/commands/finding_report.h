// What `stress` and `verify` do with an input that the hunt has found.
#pragma once

#include "hunt/commands/stress_report.h"
#include "hunt/stress/saved_case.h"

namespace tckit::commands {

// Where standard output is for a script, the words for people go to standard error.
void say_for(const CommandLine& line, const std::string& text);
Style style_for(const CommandLine& line);

class FindingReport {
public:
    FindingReport(const CommandLine& line, const Trial& trial, Hunt& hunt)
        : line_(line), trial_(trial), hunt_(hunt) {}

    // Says what was found first.
    Finding shrunk(const Finding& found) const;

    SavedCase save(const Finding& failure) const;

    // Shows it with the file that `save` has made, and returns that file's path. A folder that is full or
    // read-only must not cost the user what was found, so then it only complains, and the path is "".
    std::string show(const Finding& finding, const std::function<SavedCase()>& save) const;

private:
    void say(const std::string& text) const { say_for(line_, text); }
    Style style() const { return style_for(line_); }
    void show_with(const Finding& finding, const SavedCase& saved) const;
    std::string text_to_paste(const Arguments& args, const SavedCase& saved) const;

    const CommandLine& line_;
    const Trial& trial_;
    Hunt& hunt_;
    const ProblemFolder& folder_ = trial_.folder;
};

}  // namespace tckit::commands
