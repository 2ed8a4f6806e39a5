#include "statement/case_file.h"

#include <unordered_map>

#include "base/scan.h"
#include "base/strings.h"
#include "markup/document.h"
#include "problem/literal_writer.h"
#include "statement/case_reader.h"
#include "statement/lines.h"
#include "statement/prose.h"

namespace tckit {
namespace {

using Stop = CaseReading::Stop;

std::string_view line_at(std::string_view text) {
    text = text.substr(0, 4096);  // one long line may hold every case of a file
    return scan::take_line(text);
}

bool has_blank_line(std::string_view text) {
    scan::take_line(text);
    return text.find('\n') != scan::npos;
}

bool is_one_line(const CaseReading& reading) {
    return scan::span(reading.start, reading.end).find('\n') == scan::npos;
}

// Unlike a statement, a case file is not searched for cases: every line is a case, a comment or prose.
class CaseFileReader {
public:
    CaseFileReader(const Document& document, const Signature& signature)
        : document_(document), signature_(signature), rest_(document.text()) {}

    std::vector<Case> run(const std::string& stem) && {
        while (skip_space(rest_, Dialect::CaseFile), !rest_.empty()) {
            CaseReading reading = read_case(rest_, signature_, Dialect::CaseFile);
            if (is_case(reading)) {
                add(std::move(reading));
            } else {
                skip_prose(reading);
            }
        }
        if (cases_.empty())
            throw document_.error_at(document_.text().data(),
                                     "no case in this file; the method is " + cpp_declaration(signature_));
        close_remark();
        name_cases(stem);
        return std::move(cases_);
    }

private:
    std::string_view from(const char* place) const { return scan::span(place, scan::end_of(rest_)); }

    [[noreturn]] void refuse(const CaseReading& reading, const std::string& advice = "") const {
        throw document_.error_at(reading.fault_place, reading.fault + advice);
    }

    bool is_case(const CaseReading& reading) const {
        if (reading.stop != Stop::Label) return reading.is_complete();
        std::string_view after = from(reading.end);
        scan::take_mark(after, ',');
        scan::take_blanks(after);
        return scan::at_line_end(after) || scan::peek_mark(after) == '#';
    }

    // A sentence may start with a value, a number or "Returns:", but then it goes on in words.
    bool might_be_case(const CaseReading& reading) const {
        std::string_view line = line_at(rest_);
        if (reading.stop == Stop::Result || has_misspelt_label(reading)) return true;
        if (!remark_.empty() && goes_on_explaining(scan::trim(line))) return false;
        if (reading.number) {
            take_case_number(line);
            if (scan::trim(line).find(' ') == scan::npos) return true;
        }
        if (std::string_view result = line; take_result_label(result))
            return remark_.empty() || scan::trim(result).find(' ') == scan::npos || looks_like_data(result);
        return looks_like_data(line) || names_a_value(line) || breaks_in_braces(reading, line);
    }

    // Within a remark: the end of a wrapped sentence, an item of a list, or a picture.
    static bool goes_on_explaining(std::string_view line) {
        const bool ends_sentence = line.ends_with('.') && !contains(line, ":");
        return ends_sentence || line.starts_with(scan::bullet) || line.starts_with("[picture]");
    }

    // {1, two, three} has the words of a sentence too.
    static bool breaks_in_braces(const CaseReading& reading, std::string_view line) {
        line = scan::trim(line);
        const std::string_view read = line.substr(0, scan::span(reading.start, reading.fault_place).size());
        return read.find_first_of("{[") != scan::npos && scan::is_one_of(line.back(), "}],");
    }

    bool has_misspelt_label(const CaseReading& reading) const {
        std::string_view rest = from(reading.fault_place);
        return reading.stop == Stop::Label && !scan::take_word(rest).empty() && scan::take_mark(rest, ':') &&
               looks_like_data(rest);
    }

    // "n = 5, m = 6" has the words of a sentence, and is none.
    static bool names_a_value(std::string_view line) {
        if (scan::take_word(line = scan::trim(line)).empty()) return false;
        if (!scan::take_mark(line = scan::trim(line), '=')) return false;
        const std::size_t next = std::min(line.find('='), line.find(':'));
        return !line.ends_with('.') && looks_like_data(line.substr(0, next));
    }

    void skip_prose(const CaseReading& reading) {
        if (open_) refuse(reading.number || !reading.args.empty() ? reading : *open_);
        if (might_be_case(reading)) {
            const bool could_be_remark = !reading.number && reading.args.empty() && !cases_.empty();
            refuse(reading, could_be_remark ? " (if this line is a remark, start it with #)" : "");
        }
        if (reading.number && !cases_.empty() && reading.number == numbers_.back() + 1 && !passed_over_)
            passed_over_ = reading;
        const char* start = remark_.empty() ? rest_.data() : remark_.data();
        remark_ = scan::span(start, scan::end_of(scan::take_line(rest_)));
    }

    // Values after a case with no result are its extra arguments, unless something sets them apart.
    void require_apart(const CaseReading& open, const CaseReading& next) const {
        if (next.number) return;
        const bool a_case_a_line = is_one_line(open) && is_one_line(next) && !next.expected;
        if (open.number || !(a_case_a_line || has_blank_line(scan::span(open.end, next.start))))
            refuse(open, open.number ? "" : " (a blank line starts another case)");
    }

    void add(CaseReading reading) {
        if (cases_.size() == max_cases_in_file)
            throw document_.error_at(reading.start,
                                     "more than " + std::to_string(max_cases_in_file) + " cases");
        if (open_) require_apart(*open_, reading);
        // What looked like an item of a list in a remark was a case, if its number is then skipped.
        if (passed_over_ && reading.number > passed_over_->number) refuse(*passed_over_);
        passed_over_.reset();
        close_remark();
        rest_ = from(reading.end);
        scan::take_mark(rest_, ',');
        numbers_.push_back(reading.number.value_or(unnumbered));
        cases_.push_back(
            {"", std::move(reading.args), std::move(reading.expected), "", document_.line_of(reading.start)});
        open_.reset();
        if (!cases_.back().expected) open_ = std::move(reading);
    }

    void close_remark() {
        if (!cases_.empty()) cases_.back().remark = prose_of(remark_);
        remark_ = {};
    }

    void name_cases(const std::string& stem) {
        std::unordered_map<int, int> uses;
        for (std::size_t i = 0; i < cases_.size(); ++i) {
            const int number = numbers_[i] == unnumbered ? static_cast<int>(i) : numbers_[i];
            cases_[i].name = stem + " " + std::to_string(number);
            if (const int use = ++uses[number]; use > 1) cases_[i].name += "." + std::to_string(use);
        }
        if (cases_.size() == 1 && numbers_.front() == unnumbered) cases_.front().name = stem;
    }

    static constexpr int unnumbered = -2;

    const Document& document_;
    const Signature& signature_;
    std::string_view rest_;
    std::vector<Case> cases_;
    std::vector<int> numbers_;
    std::string_view remark_;
    std::optional<CaseReading> open_;         // the last case, if it has no result
    std::optional<CaseReading> passed_over_;  // prose that starts with the next case's number
};

}  // namespace

std::vector<Case> read_cases(const std::string& name, std::string_view bytes, const Signature& signature) {
    const Document document(name, bytes);
    return CaseFileReader(document, signature).run(stem_of(name));
}

std::string case_text(const Case& one, const Signature& signature) {
    std::string text;
    for (std::size_t i = 0; i < signature.params.size(); ++i) text += wrapped_literal(one.args.at(i)) + "\n";
    if (!one.expected) return text;
    const std::string result = wrapped_literal(*one.expected);
    return text + (result.find('\n') == scan::npos ? "Returns: " : "Returns:\n") + result + "\n";
}

}  // namespace tckit
