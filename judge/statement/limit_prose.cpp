#include "statement/limits.h"

#include "base/scan.h"
#include "statement/limit_phrase.h"
#include "statement/wording.h"

namespace tckit {
namespace {

// clang-format off
// The story may have a time limit of its own.
constexpr std::string_view unusual_words[] = {"unusual", "nonstandard", "non-standard"};
constexpr std::string_view about_the_judge[] = {
    "problem", "task", "note", "unusual", "standard", "nonstandard", "test case", "per test", "each test",
    "the time limit is", "the time limit was", "the time limit has", "the memory limit", "the stack limit",
    "the stack size is limited", "there is a time limit", "there is a memory limit", "your solution",
    "your program", "your code", "your submission"};

// "Your solution must finish within 3 seconds."
constexpr std::string_view solution_names[] = {"your solution", "your program",    "your code",
                                               "your method",   "your submission", "solutions",
                                               "the solution"};
constexpr std::string_view demand_words[] = {
    "must",   "should", "may",    "can",   "cannot", "needs",     "not",      "no",      "more",   "less",
    "longer", "than",   "within", "under", "finish", "terminate", "complete", "execute", "return", "use",
    "take",   "exceed", "fit",    "into",  "given",  "gets",      "have",     "limited"};
// clang-format on

class ProseLimitReader {
public:
    explicit ProseLimitReader(StatedLimits rows) : limits_(rows) {}

    void read(std::string_view sentence) {
        if (!mentions(sentence, {"limit", "your", "solution", "mem", "ram", "heap", "stack", "tl", "ml"}))
            return;
        sentence_ = sentence;
        is_judges_.reset();
        names_amount_.reset();
        for (std::string_view rest = sentence; !rest.empty();)
            if (!take_named(rest) && !take_demand(rest) && !take_leading_amount(rest) &&
                scan::take_word(rest).empty())
                rest.remove_prefix(1);
    }

    void finish(const Document& document, Problem& problem) const {
        problem.limits = limits_;
        for (const Limit limit : {Limit::Time, Limit::Memory, Limit::Stack}) {
            const std::string_view doubt = doubts_[static_cast<std::size_t>(limit)];
            if (doubt.empty() || size_in(limits_, limit)) continue;
            problem.warnings.push_back(document.note(cited(doubt) + " is not read as a " + name_of(limit) +
                                                     "; if it is the judge's, add a line such as `" +
                                                     (limit == Limit::Time     ? "Time limit: 3 s"
                                                      : limit == Limit::Memory ? "Memory limit: 64 MB"
                                                                               : "Stack limit: 8 MB") +
                                                     "` below the definition"));
        }
    }

private:
    bool take_named(std::string_view& text) {
        std::string_view rest = text;
        const std::optional<LimitPhrase> phrase = take_limit(rest);
        if (!phrase || !phrase->says_limit) return false;
        if (text.data() == sentence_.data()) is_judges_ = true;
        if (!names_amount_) names_amount_ = has_amount(sentence_) || scan::has_any(sentence_, unusual_words);
        const bool is_sized = phrase->has_unit && (phrase->is_row || is_judges());
        if (phrase->number != nullptr || *names_amount_) note(*phrase, is_sized, text);
        text = rest;
        return true;
    }

    bool take_demand(std::string_view& text) {
        std::string_view rest = text;
        if (!scan::take_any(rest, solution_names)) return false;
        for (int words = 0; words < 12 && (skip_links(rest), scan::take_any(rest, demand_words));) ++words;
        const std::optional<LimitPhrase> phrase = take_amount(rest);
        if (!phrase) return false;
        is_judges_ = true;
        note(*phrase, true, text);
        text = rest;
        return true;
    }

    // "a 3-second time limit", "64 MB of memory"
    bool take_leading_amount(std::string_view& text) {
        const std::string_view start = text;
        std::optional<LimitPhrase> phrase = take_amount(text);
        if (!phrase) return false;
        std::string_view rest = scan::trim_start(text);
        scan::take_phrase(rest, "of ");
        const std::optional<LimitPhrase> name = take_limit(rest);
        if (!name || name->number != nullptr ||
            (name->limit == Limit::Time) != (phrase->limit == Limit::Time))
            return true;
        phrase->limit = name->limit;
        if (name->says_limit || name->limit != Limit::Time) note(*phrase, is_judges(), start);
        return true;
    }

    bool is_judges() {
        if (!is_judges_) is_judges_ = scan::has_any(sentence_, about_the_judge);
        return *is_judges_;
    }

    void note(const LimitPhrase& phrase, bool is_sure, std::string_view words) {
        if (phrase.is_placeholder() || size_in(limits_, phrase.limit)) return;
        if (is_sure && phrase.size && (phrase.is_likely() || phrase.size < 1)) {
            set_limit(limits_, phrase.limit, *phrase.size);
        } else if (std::string_view& doubt = doubts_[static_cast<std::size_t>(phrase.limit)]; doubt.empty()) {
            doubt = words;
        }
    }

    StatedLimits limits_;
    std::string_view doubts_[3];
    std::string_view sentence_;
    std::optional<bool> is_judges_;     // worked out once for a sentence
    std::optional<bool> names_amount_;  // likewise
};

}  // namespace

void read_limits_in_prose(const Document& document, const std::vector<std::string_view>& margins,
                          Problem& problem) {
    std::string sentences = sentences_of(problem);
    for (const std::string& constraint : problem.constraints) append_sentences(sentences, constraint);
    for (std::string_view margin : margins) {
        while (!margin.empty()) {
            std::string_view line = scan::take_line(margin);
            scan::take_front(line, line.find_first_not_of(" \t/*#-"));
            std::string_view rest = line;
            const std::optional<LimitPhrase> row = take_limit(rest);
            if (row && (row->is_row || scan::is_upper(line.front()))) append_sentences(sentences, line);
        }
    }
    ProseLimitReader reader(problem.limits);
    for (std::string_view rest = sentences; !rest.empty();) reader.read(scan::take_line(rest));
    reader.finish(document, problem);
}

}  // namespace tckit
