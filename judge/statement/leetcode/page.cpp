#include "statement/leetcode/leetcode.h"

#include <utility>

#include "markup/vocabulary.h"
#include "problem/numbers.h"
#include "statement/steps/lines.h"

namespace tckit {
namespace {

constexpr const char* output_wanted = "one value, and no prose, as the output";

class PageSplitter {
public:
    PageSplitter(std::string_view text, bool is_case_file)
        : start_(text.data()), rest_(text), is_case_file_(is_case_file), prose_(&page_.head) {}

    Page run() && {
        while (skip_space(rest_, is_case_file_ ? Dialect::CaseFile : Dialect::Json),
               !rest_.empty() && page_.samples.size() <= max_cases_in_file) {
            if (take_rule(rest_)) continue;
            std::string_view after = rest_;
            const bool is_item = take_item_number(after) && caption_of(after) == Caption::Input;
            if (!is_item) after = rest_;
            const Caption caption = is_case_file_ && (is_item || take_case_number(after))
                                        ? Caption::Example
                                        : take_caption(after);
            if (follow(caption, after))
                rest_ = after;
            else if (!is_case_file_ || !(take_bare_values() || take_title()))
                take_prose();
        }
        if (heading_ != nullptr && !page_.samples.empty()) page_.doubts.push_back(heading_);
        return std::move(page_);
    }

private:
    // Whether the caption counts where it stands. If so, `after` moves past what belongs to it.
    bool follow(Caption caption, std::string_view& after) {
        using enum Caption;
        switch (caption) {
            case None: return false;
            case Example: return start_example(scan::span(rest_.data(), after.data()));
            case Input: return take_input(after);
            case Output:
            case Expected: return take_output(caption, after);
            case Explanation: return sample_ != nullptr && start_prose(&sample_->remark);
            case Constraints: return start_section(page_.constraints);
            case Note:
                return !page_.samples.empty() && (scan::at_line_end(after) || !page_.constraints.empty()) &&
                       start_section(page_.notes);
            case Verdict:
                if (!is_case_file_) return false;
                (sample_ != nullptr && sample_->last == Input ? sample_->is_panel : in_panel_) = true;
                return start_prose(nullptr);
            case Aside:
                if (page_.samples.empty() && !is_case_file_) return false;
                // Below a whole statement are the site's chrome, or somebody's notes with examples of their
                // own.
                scan::take_front(after,
                                 is_case_file_ || page_.constraints.empty() ? after.find('\n') : scan::npos);
                return start_prose(nullptr);
        }
        return false;
    }

    bool start_prose(std::string_view* prose) {
        prose_ = prose;
        is_explaining_ = true;
        return true;
    }

    bool start_section(std::vector<std::string_view>& sections) {
        sample_ = nullptr;
        return start_prose(&sections.emplace_back());
    }

    // The story may have an example of its own, above the first.
    bool start_example(std::string_view heading) {
        if (!is_case_file_ && !page_.has_heading && heading.find('1') != scan::npos) page_.samples.clear();
        if (heading_ != nullptr && !page_.samples.empty()) page_.doubts.push_back(heading_);
        if (page_.samples.empty() && page_.constraints.empty() && !page_.head.empty())
            page_.head = scan::span(page_.head.data(), heading.data());
        page_.has_heading = true;
        heading_ = heading.data();
        sample_ = nullptr;
        prose_ = nullptr;
        is_explaining_ = false;
        return true;
    }

    void start_sample(Caption caption, std::vector<Field> input) {
        sample_ = &page_.samples.emplace_back(
            Sample{heading_ != nullptr ? heading_ : rest_.data(), std::move(input), {}});
        sample_->last = caption;
        sample_->is_panel = std::exchange(in_panel_, false);
        heading_ = nullptr;
        prose_ = &sample_->remark;
        is_explaining_ = false;
    }

    bool take_input(std::string_view& after) {
        const bool has_colon = mentions(scan::span(rest_.data(), after.data()), {":", "："});
        if (std::string_view button = scan::trim_start(after); take_caption(button) == Caption::Verdict)
            after = button;
        std::vector<Field> input = take_fields(after);
        // An explanation's table may have a column of this name.
        const bool is_sure =
            !input.empty() && (has_colon || !input[0].name.empty() || input[0].text.starts_with("[\""));
        if (!is_sure && heading_ == nullptr && !is_case_file_) return false;
        start_sample(Caption::Input, std::move(input));
        return true;
    }

    // A second Output is a misnamed explanation, but what is Expected overrules the first.
    bool take_output(Caption caption, std::string_view& after) {
        if (sample_ == nullptr) {
            if (heading_ == nullptr && !(is_case_file_ && page_.samples.empty())) return false;
            start_sample(Caption::Input, {});
        }
        if (sample_->last >= caption || (sample_->last == Caption::Output && !is_case_file_)) {
            if (is_case_file_) page_.doubts.push_back(rest_.data());
            return false;
        }
        if (caption_of(after) == caption) take_caption(after);
        if (sample_->last == Caption::Output) sample_->stray = nullptr;
        // leetgo leaves the line empty where it has no result.
        const bool is_blank = scan::at_line_end(after);
        sample_->output = take_fields(after, true);
        sample_->last = caption;
        if (sample_->output.empty() && !is_blank) note_stray(after, output_wanted);
        if (!sample_->output.empty()) check_line_rest(after);
        prose_ = &sample_->remark;
        is_explaining_ = false;
        return true;
    }

    void note_stray(std::string_view prose, const char* wanted) {
        if (sample_->stray != nullptr) return;
        sample_->stray = prose.data();
        sample_->wanted = wanted;
    }

    // A remark may share the result's line, but the 10 of `10 ^ 9` is no result.
    void check_line_rest(std::string_view after) {
        const char last = sample_->output.back().text.back();
        if (scan::is_letter(last) || scan::is_one_of(last, "]}\"'") || scan::at_line_end(after) ||
            caption_of(after) != Caption::None)
            return;
        const std::string_view line = after.substr(0, after.find('\n'));
        if (scan::is_one_of(scan::at(scan::trim(line)), "(#") || scan::trim(line).starts_with("//")) return;
        if (std::string_view sign = line;
            is_number_sign(scan::take_character(sign)) || goes_on_as_number(line) || looks_like_data(line))
            note_stray(after, output_wanted);
    }

    // "12 / 50 testcases passed" starts with a value too.
    bool take_bare_values() {
        std::string_view after = rest_;
        std::vector<Field> fields = take_fields(after, true);
        if (fields.empty()) return false;
        if (!scan::at_line_end(after) && !looks_like_data(rest_) && fields[0].name.empty() &&
            scan::is_digit(rest_.front()))
            return false;
        const bool stands_alone =
            scan::span(start_, rest_.data()).ends_with("\n\n") && scan::at_line_end(after);
        if (is_explaining_ && rest_.data() < explained_to_) return false;
        take_more_fields(after, fields);
        // Values in an explanation are a case if they have a result. A panel's printed lines have one too.
        const Caption next = caption_of(scan::trim_start(after));
        if (is_explaining_ && (prose_ == nullptr || (next != Caption::Output && next != Caption::Expected))) {
            if (stands_alone) page_.doubts.push_back(rest_.data());
            explained_to_ = after.data();
            return false;
        }
        start_sample(Caption::None, std::move(fields));
        rest_ = after;
        return true;
    }

    // Words may stand before a case on its line: "2. The large one, Input: [9]". Values without that caption
    // may as well be a remark's.
    bool take_title() {
        std::string_view near = rest_.substr(0, 120);
        near = scan::take_line(near);
        for (std::size_t gap = 0; (gap = near.find(' ', gap + 1)) != scan::npos;) {
            std::string_view after = rest_.substr(gap);
            const Caption caption = take_caption(after);
            const bool has_values =
                caption != Caption::None && !scan::at_line_end(after) && !take_fields(after, true).empty();
            if (has_values && caption == Caption::Input) return rest_.remove_prefix(gap), true;
            if ((has_values && (caption == Caption::Output || caption == Caption::Expected)) ||
                (!is_explaining_ && scan::is_one_of(near[gap - 1], ":=") &&
                 scan::is_one_of(scan::at(near, gap + 1), "[\"")))
                return page_.doubts.push_back(rest_.data()), false;
        }
        return false;
    }

    void take_prose() {
        std::string_view line = scan::take_line(rest_);
        if (sample_ != nullptr && sample_->last < Caption::Output && !is_explaining_ &&
            !line.starts_with("[picture") && line.find_first_not_of(",;. ") != scan::npos)
            note_stray(line, "a value or `Output:`");
        while (line.data() > start_ && scan::is_one_of(line.data()[-1], " \t"))
            line = {line.data() - 1, line.size() + 1};
        if (prose_ != nullptr)
            *prose_ = scan::span(prose_->empty() ? line.data() : prose_->data(), scan::end_of(line));
    }

    const char* start_;
    std::string_view rest_;
    bool is_case_file_;
    Page page_;
    std::string_view* prose_;            // what the lines without a caption are added to, if anything
    Sample* sample_ = nullptr;           // the last, until a heading ends it
    const char* heading_ = nullptr;      // of an example that has no input yet
    const char* explained_to_ = start_;  // values before this are known to be an explanation's
    bool is_explaining_ = false;
    bool in_panel_ = false;
};

}  // namespace

Page split_page(std::string_view text, bool is_case_file) {
    return PageSplitter(text, is_case_file).run();
}

}  // namespace tckit
