// An example is wherever a whole one can be read from the start of a line: every argument, a label and
// a result. The text between two is an explanation. It may hold anything, so it is searched for the
// remains of a damaged example, and the examples' numbers settle what is in doubt.
#include "statement/topcoder/topcoder.h"

#include <algorithm>
#include <utility>

#include "base/escape.h"
#include "statement/steps/wording.h"
#include "statement/topcoder/case_reader.h"

namespace tckit {
namespace {

constexpr std::size_t max_unread_tests = 1000;
constexpr std::size_t most_ordinary_examples = 10;
constexpr std::string_view remark_labels[] = {"note", "Reason", "Explanation", "Explanation:"};

using Example = std::optional<CaseReading>;

// Plugins that wrap lines leave a space at the break, unless an editor has trimmed it since.
Dialect dialect_of(std::string_view text) {
    for (std::size_t i = text.find(" \n"); i != scan::npos; i = text.find(" \n", i + 1))
        if (i > 0 && scan::is_word_part(text[i - 1])) return Dialect::Statement;
    return Dialect::TrimmedStatement;
}

std::optional<int> number_of(const Example& example) {
    return example ? example->number : std::nullopt;
}

std::string remark_of(std::string_view text) {
    std::string_view rest = scan::trim_start(text);
    const std::string_view first = scan::trim(scan::take_line(rest));
    for (const std::string_view label : remark_labels)
        if (first == label) text = rest;
    return prose_of(text);
}

// Takes the lines of a damaged example, and returns whether its result or the next number ended it.
bool take_damaged(std::string_view& text) {
    for (bool has_result = false; !text.empty();) {
        std::string_view line = scan::trim(scan::take_line(text));
        const bool goes_on = line.ends_with(',') || line.ends_with(':');
        has_result = has_result || line.find("Returns:") != scan::npos || take_result_label(line);
        std::string_view next = scan::trim_start(text);
        if ((has_result && !goes_on && !line.empty()) || take_case_number(next)) return true;
        text = scan::trim_start(text);
    }
    return false;
}

class ExampleReader {
public:
    ExampleReader(const Document& document, std::string_view section, Problem& problem)
        : document_(document),
          end_(scan::end_of(section)),
          problem_(problem),
          dialect_(dialect_of(document.text())),
          remark_start_(section.data()) {}

    void run() {
        Example current = next_example(remark_start_);
        while (current) {
            Example next = next_example(current->end);
            if (is_quoted(*current, next)) {
                warn(current->start(),
                     "this is out of the examples' sequence, so it is read as part of an explanation");
            } else if (is_past_the_end(current)) {
                warn(current->start(), "this looks like an example, but the statement ends above it");
                break;
            } else if (close_remark(remark_up_to(current->start()), current)) {
                add(std::move(*current));
            } else {
                remark_start_ = current->end;
            }
            current = std::move(next);
        }
        close_remark(remark_up_to(statement_end(remark_up_to(end_))), std::nullopt);
        // A statement numbers its few examples from 0. The archive's list of system tests does not.
        const bool is_ordinary = counts_from_zero_ && count_ <= most_ordinary_examples;
        if (first_damage_ && (is_ordinary || problem_.examples.empty())) throw TextFault(*first_damage_);
    }

private:
    std::string_view from(const char* place) const { return scan::span(place, end_); }
    std::string_view remark_up_to(const char* end) const { return scan::span(remark_start_, end); }

    // A browser may copy a list with its numbers, as "3." That is also a value, so it is tried as one first.
    CaseReading read_at(const char* place) const {
        std::string_view rest = from(place);
        CaseReading reading = read_case(rest, problem_.signature, dialect_);
        if (reading.is_complete() || !take_item_number(rest)) return reading;
        CaseReading item = read_case(reading.text, problem_.signature, dialect_, true);
        item.number.reset();  // a browser counts from 1, and a page's other lists are numbered alike
        return std::move(item.is_complete() ? item : reading);
    }

    bool is_due(const Example& example) const { return due_ && number_of(example) == due_; }

    void warn(const char* place, const std::string& message) {
        document_.warn(problem_.warnings, place, message);
    }

    Example next_example(const char* place) const {
        for (std::string_view rest = from(place); skip_between_values(rest, dialect_), !rest.empty();
             scan::take_line(rest))
            if (CaseReading reading = read_at(rest.data()); reading.is_complete()) return reading;
        return std::nullopt;
    }

    // The numbers run on as if it were not there. A repeated number is a slip of whoever added an example.
    bool is_quoted(const CaseReading& example, const Example& next) const {
        return is_due(next) && example.number != due_ &&
               !(example.number && number_of(next) == *example.number + 1);
    }

    bool is_past_the_end(const Example& example) const {
        return due_ && !is_due(example) && statement_end(remark_up_to(example->start())) != example->start();
    }

    // An explanation may show code, so the statement does not end where the next number is still to come.
    const char* statement_end(std::string_view text) const {
        const char* end = nullptr;
        while (!text.empty()) {
            std::string_view line = scan::trim_end(scan::take_line(text));
            if (end == nullptr && ends_statement(line)) end = line.data();
            line = scan::trim_start(line);
            if (end == nullptr && (line.ends_with(".*/") || line.ends_with(" */")))
                end = scan::end_of(line) - 2;
            if (is_case_number(line) && take_case_number(line) == due_) end = nullptr;
        }
        return end != nullptr ? end : text.data();
    }

    void add(CaseReading example) {
        require_room(problem_.examples.size(), example.start(), "examples");
        if (due_ ? example.number != due_ : example.number > 1)
            warn(example.start(), "the examples' numbers are out of sequence here; is one missing?");
        if (example.doubtful_join != nullptr)
            warn(example.doubtful_join, "a string is wrapped here; check its spaces with `tckit parse`");
        if (std::string_view near = example.text.substr(0, 64); example.number)
            numbers_stand_alone_ = is_case_number(scan::take_line(near));
        remark_start_ = example.end;
        owns_remark_ = true;
        problem_.examples.push_back({count(example), std::move(example.args), std::move(example.expected), "",
                                     document_.line_of(example.start())});
    }

    // Returns its name.
    std::string count(const CaseReading& example) {
        counts_from_zero_ = counts_from_zero_ || example.number == 0;
        due_ = example.number ? std::optional(*example.number + 1) : std::nullopt;
        return "example " + std::to_string(count_++);
    }

    // False if `next` is no example, but may be the last values of a damaged one.
    bool close_remark(std::string_view remark, const Example& next) {
        Example damaged = search_for_damage(remark, next);
        if (std::exchange(owns_remark_, false))
            problem_.examples.back().remark =
                remark_of(damaged ? scan::span(remark.data(), damaged->start()) : remark);
        for (; damaged; damaged = search_for_damage(remark, next)) {
            const std::string cause = count(*damaged) + ": " + damaged->fault;
            if (!first_damage_) first_damage_.emplace(damaged->fault_place, cause);
            if (problem_.unread_tests.size() == max_unread_tests) throw TextFault(*first_damage_);
            remark = scan::span(damaged->start(), scan::end_of(remark));
            problem_.unread_tests.push_back(
                document_.note_at(std::min(damaged->fault_place, scan::end_of(remark)), cause));
            if (!take_damaged(remark)) return !next || next->number.has_value();
        }
        return true;
    }

    // "3)" opens an example, or an item of a list in an explanation.
    bool opens_example(const CaseReading& reading, std::string_view line, bool result_follows,
                       const Example& next) const {
        if (!reading.number || is_due(next)) return false;
        if (count_ == 0) return true;
        if (reading.number != due_) return is_case_number(line) && result_follows;
        if (next || is_case_number(line)) return true;
        take_case_number(line);
        const bool has_values = looks_like_data(line) || scan::is_phrase(scan::trim(line), "input");
        return has_values && (result_follows || !numbers_stand_alone_);
    }

    Example search_for_damage(std::string_view remark, const Example& next) {
        const std::size_t last_label = remark.rfind("Returns");
        const char* last_result = remark.data() + (last_label == scan::npos ? 0 : last_label);
        const bool none_missing = is_due(next) || (due_ && !next);
        Example suspect;         // the first of a run of lines that look like data
        std::size_t warned = 0;  // before it
        while (skip_between_values(remark, dialect_), !remark.empty()) {
            const std::string_view line = scan::take_line(remark);
            if (line.starts_with(unread_test_label)) {
                problem_.unread_tests.push_back(
                    document_.note_at(line.data(), printable_line(line.substr(unread_test_label.size()))));
                continue;
            }
            CaseReading reading = read_at(line.data());
            if (reading.is_complete()) {  // quoted, and warned of
                if (reading.end > remark.data())
                    scan::take_front(remark, scan::span(remark.data(), reading.end).size());
                continue;
            }
            if (opens_example(reading, line, last_result > line.data(), next)) return reading;
            if (is_lone_result(reading.text, problem_.signature.returns, dialect_)) {
                if (!none_missing && suspect) problem_.warnings.resize(warned);
                if (!none_missing) return suspect ? *suspect : reading;
                warn(line.data(),
                     "this result has no example of its own, so it is read as part of an explanation");
            } else if (!looks_like_data(line)) {
                if (suspect && suspect->fault_place < line.data()) suspect.reset();
                if (!is_due(next) && line.find("Returns:") != scan::npos)
                    warn(line.data(), "`Returns:` here is read as part of an explanation");
            } else {
                if (!suspect) warned = problem_.warnings.size();
                if (!is_due(next) && are_damaged_values(reading, next)) return reading;
                if (!suspect) suspect = reading;
            }
        }
        return std::nullopt;
    }

    bool are_damaged_values(const CaseReading& reading, const Example& next) {
        const bool in_sequence = due_.has_value();
        if (reading.stop == CaseReading::Stop::Result ||
            is_lone_value(reading.after_wrong_label(), problem_.signature.returns, dialect_)) {
            if (!in_sequence || next) return true;
            warn(reading.start(), "this looks like a damaged example, and is read as part of an explanation");
        } else if (count_ == 0 || (!in_sequence && reading.fault_place == end_)) {
            return true;
        } else if (!in_sequence) {
            if (!next && reading.fault.ends_with("never closed")) return true;
            if (reading.args.empty()) return false;
            warn(reading.start(), "these values have no result, so they are read as part of an explanation");
        }
        return false;
    }

    const Document& document_;
    const char* end_;
    Problem& problem_;
    Dialect dialect_;
    const char* remark_start_;
    std::optional<int> due_;  // the number that the next example should have, if the last had one
    std::size_t count_ = 0;   // with the damaged ones
    std::optional<TextFault> first_damage_;
    bool numbers_stand_alone_ = true;
    bool counts_from_zero_ = false;
    bool owns_remark_ = false;  // the text from remark_start_ on is the last example's
};

}  // namespace

void read_examples(const Document& document, std::string_view section, Problem& problem) {
    ExampleReader(document, section, problem).run();
}

}  // namespace tckit
