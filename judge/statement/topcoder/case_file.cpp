// Unlike a statement, a case file is not searched for cases: every line is a case, a comment or prose, and
// prose that might be a broken case is refused. But people paste a statement's examples whole, and an
// explanation may hold anything. So below a case with a result, the numbers say how far it runs.
#include "statement/topcoder/topcoder.h"

#include <algorithm>
#include <unordered_map>

#include "base/strings.h"
#include "statement/steps/wording.h"
#include "statement/topcoder/case_reader.h"

namespace tckit {
namespace {

constexpr const char* run_as_case =
    "this is run as a case; give it a number, or a # if it is part of a remark";
constexpr const char* read_as_remark = "this is read as a remark; if it is a case, start a line with it";
constexpr const char* read_as_explanation =
    "this is read as part of an explanation; if it is a case, give it the next number";

bool is_one_line(const CaseReading& reading) {
    return scan::span(reading.start(), reading.end).find('\n') == scan::npos;
}

constexpr int unnumbered = -2;

class CaseFileReader {
public:
    CaseFileReader(const Document& document, const Signature& signature, std::vector<std::string>& warnings)
        : document_(document), signature_(signature), warnings_(warnings), rest_(document.text()) {}

    std::vector<Case> run(const std::string& stem) && {
        while (skip_space(rest_, Dialect::CaseFile), !rest_.empty()) {
            if (take_rule(rest_)) continue;
            CaseReading reading = read_at(rest_);
            if (!reading.is_complete() && reading.args.empty() && !reading.number && take_title())
                reading = read_at(rest_);
            if (!reading.is_surely_case() && is_explanation(reading)) {
                skip_line();
            } else if (is_mark_above_case(reading)) {
                warn(skip_line().data(), "this is read as a remark; if it is a char, put it in quotes");
            } else if (reading.is_whole()) {
                add(std::move(reading));
            } else {
                skip_prose(reading);
            }
        }
        if (cases_.empty())
            throw TextFault(document_.text(),
                            "no case in this file; the method is " + spelled_declaration(signature_));
        close_remark();
        if (has_remarks_ || is_headed_ || numbers_.front() != unnumbered)
            for (const char* place : doubtful_) warn(place, run_as_case);
        name_cases(stem);
        return std::move(cases_);
    }

private:
    // What the text below the last case is known to be.
    enum class Stretch : std::uint8_t {
        Unseen,
        Anything,
        Explanation,        // the case with the next number ends it
        LikelyExplanation,  // no number follows, but so far the file is a statement's examples
    };

    void warn(const char* place, const std::string& message) { document_.warn(warnings_, place, message); }

    int due() const { return cases_.empty() ? 1 : numbers_.back() + 1; }

    // "3." may be the case's number. It is also a value, and is read as one wherever that makes as much
    // sense.
    CaseReading read_at(std::string_view text) const {
        CaseReading plain = read_case(text, signature_, Dialect::CaseFile);
        const std::optional<int> number = take_item_number(text);
        if (!number || plain.is_complete()) return plain;
        const bool is_among_unnumbered = !cases_.empty() && numbers_.back() == unnumbered;
        if (is_among_unnumbered && plain.is_whole() &&
            has_blank_line(scan::span(plain.end, plain.fault_place)))
            return plain;
        CaseReading item = read_case(plain.text, signature_, Dialect::CaseFile, true);
        const bool is_due = number == due() || number == 0;
        if (!plain.is_whole())
            return std::move(item.is_whole() || (is_due && !item.args.empty()) ? item : plain);
        const bool is_number =
            signature_.params[0].type.is_double()
                ? item.is_complete() && !has_blank_line(scan::span(plain.end, plain.fault_place))
                : item.is_complete() || (is_due && item.is_whole());
        return std::move(is_number ? item : plain);
    }

    Stretch look_ahead() const {
        if (cases_.empty() || open_) return Stretch::Anything;
        const bool is_numbered = numbers_.back() != unnumbered;
        if (!is_numbered && results_ != cases_.size()) return Stretch::Anything;
        const Stretch if_pasted = results_ == cases_.size() ? Stretch::LikelyExplanation : Stretch::Anything;
        for (std::string_view text = rest_; skip_space(text, Dialect::CaseFile), !text.empty();
             scan::take_line(text)) {
            const CaseReading next = read_at(text);
            if (!is_numbered && next.is_complete()) return if_pasted;
            if (!next.is_surely_case()) continue;
            return next.number == due() ? Stretch::Explanation : Stretch::Anything;
        }
        return is_headed_ || results_ > 1 ? if_pasted : Stretch::Anything;
    }

    // As a user would add a case: with no prose below it, and set off from any above where the numbers
    // leave it no room.
    bool stands_apart(const CaseReading& reading) const {
        if (stretch_ == Stretch::Explanation && !remark_.empty() &&
            (reading.is_complete() || !has_blank_line(scan::span(scan::end_of(remark_), reading.start()))))
            return false;
        std::string_view after = reading.from(reading.end);
        skip_space(after, Dialect::CaseFile);
        return reading.is_complete() || after.empty() || read_at(after).is_whole();
    }

    bool is_explanation(const CaseReading& reading) {
        // Unnumbered cases with no prose among them are no statement's.
        if (!is_headed_ && !has_remarks_ && (cases_.empty() || numbers_.back() == unnumbered)) return false;
        if (stretch_ == Stretch::Unseen) stretch_ = look_ahead();
        if (stretch_ == Stretch::Anything || reading.has_bad_result() ||
            is_lone_result(rest_, signature_.returns, Dialect::CaseFile))
            return false;
        const bool is_likely = stretch_ == Stretch::LikelyExplanation;
        if (is_likely && reading.number > numbers_.back() && numbers_.back() != unnumbered) return false;
        if (is_likely && looks_like_data(reading.after_wrong_label())) return false;
        const bool is_whole = reading.is_whole();
        if (is_whole && stands_apart(reading)) return false;
        if (reading.is_complete() ||
            (!doubted_ && (is_whole || (is_likely && reading.might_be_broken(!remark_.empty()))))) {
            warn(reading.start(), read_as_explanation);
            doubted_ = true;
        }
        return true;
    }

    // Words may stand before a case on its line: "The large one: 9 {1} Returns: 3". With no colon behind
    // them, or with a loose label, the line may as well be a remark.
    bool take_title() {
        if (std::string_view word = rest_;
            scan::is_one_of(word.front(), "{[(\"'") ||
            position_of(signature_.params, scan::take_word(word)) != scan::npos)
            return false;
        std::string_view near = rest_.substr(0, 120);
        near = scan::take_line(near);
        for (std::size_t gap = 0; (gap = near.find(' ', gap + 1)) != scan::npos;) {
            const CaseReading reading = read_at(rest_.substr(gap + 1));
            const bool is_titled = near[gap - 1] == ':';
            if (!reading.is_complete()) continue;
            if (is_titled && reading.is_surely_case() && !open_) return rest_ = reading.text, true;
            if (is_titled || (reading.is_surely_case() && is_one_line(reading)))
                warn(rest_.data(), read_as_remark);
            break;
        }
        return false;
    }

    // A char needs no quotes, but where the next line has them, a lone - or I is no argument.
    bool is_mark_above_case(const CaseReading& reading) const {
        if (reading.is_complete() || reading.args.empty() || reading.args[0].type().scalar != Scalar::Char)
            return false;
        const std::string_view below = rest_.substr(1);
        return below.starts_with("\n'") && read_at(below.substr(1)).is_whole();
    }

    std::string_view skip_line() {
        const std::string_view line = scan::take_line(rest_);
        remark_ = scan::span(remark_.empty() ? line.data() : remark_.data(), scan::end_of(line));
        has_remarks_ = has_remarks_ || !cases_.empty();
        return line;
    }

    void skip_prose(const CaseReading& reading) {
        if (open_) throw reading.number || !reading.args.empty() ? reading.refusal() : open_->refusal();
        if (reading.might_be_broken(!remark_.empty())) {
            const bool could_be_remark = !reading.number && reading.args.empty() && !cases_.empty();
            throw reading.refusal(could_be_remark ? " (if this line is a remark, start it with #)" : "");
        }
        if (!cases_.empty() && reading.number == due() && !passed_over_) passed_over_ = reading;
        const std::string_view line = skip_line();
        if (cases_.empty() && heading_of(line) == Heading::Examples) is_headed_ = true;
    }

    // Values after a case with no result are its extra arguments, unless something sets them apart.
    static void require_apart(const CaseReading& open, const CaseReading& next) {
        if (next.number) return;
        const bool a_case_a_line = is_one_line(open) && is_one_line(next) && !next.expected;
        if (open.number || !(a_case_a_line || has_blank_line(scan::span(open.end, next.start()))))
            throw open.refusal(open.number ? "" : " (a blank line starts another case)");
    }

    void add(CaseReading reading) {
        require_room(cases_.size(), reading.start(), "cases");
        if (open_) require_apart(*open_, reading);
        // What looked like an item of a list in a remark was a case, if its number is then skipped.
        if (passed_over_ && reading.number > passed_over_->number) throw passed_over_->refusal();
        passed_over_.reset();
        if (reading.punctuation != nullptr && warnings_.size() < max_warnings)
            warnings_.push_back(document_.note_at_column(
                reading.punctuation, "this mark is taken for punctuation, and no part of the result"));
        if (!reading.is_surely_case() && !reading.number && results_ > 0 &&
            (!remark_.empty() || !reading.expected) && doubtful_.size() < max_warnings)
            doubtful_.push_back(reading.start());
        results_ += reading.expected ? 1U : 0U;
        stretch_ = Stretch::Unseen;
        doubted_ = false;
        close_remark();
        rest_ = reading.from(reading.end);
        if (!scan::take_mark(rest_, ',')) scan::take_mark(rest_, ';');
        numbers_.push_back(reading.number.value_or(unnumbered));
        cases_.push_back({"", std::move(reading.args), std::move(reading.expected), "",
                          document_.line_of(reading.start())});
        open_.reset();
        if (!cases_.back().expected) open_ = std::move(reading);
    }

    void name_cases(const std::string& stem) {
        std::unordered_map<int, int> uses;
        for (std::size_t i = 0; i < cases_.size(); ++i) {
            const int number = numbers_[i] == unnumbered ? static_cast<int>(i) : numbers_[i];
            cases_[i].name =
                cases_.size() == 1 && numbers_[i] == unnumbered ? stem : stem + " " + std::to_string(number);
            if (const int use = ++uses[number]; use > 1) cases_[i].name += "." + std::to_string(use);
        }
    }

    void close_remark() {
        if (!cases_.empty()) cases_.back().remark = prose_of(remark_);
        remark_ = {};
    }

    const Document& document_;
    const Signature& signature_;
    std::vector<std::string>& warnings_;
    std::string_view rest_;
    std::vector<Case> cases_;
    std::vector<int> numbers_;  // as each is written
    std::string_view remark_;
    std::optional<CaseReading> open_;         // the last case, if it has no result
    std::optional<CaseReading> passed_over_;  // prose that starts with the next case's number
    std::vector<const char*> doubtful_;       // cases that might be lines of a remark
    Stretch stretch_ = Stretch::Unseen;
    std::size_t results_ = 0;
    bool doubted_ = false;  // this stretch has had its warning
    bool is_headed_ = false;
    bool has_remarks_ = false;
};

}  // namespace

std::vector<Case> read_topcoder_cases(Document& document, const std::string& stem, const Signature& signature,
                                      std::vector<std::string>& warnings) {
    flatten_pasted_examples(document);
    return CaseFileReader(document, signature, warnings).run(stem);
}

}  // namespace tckit
