#include "statement/topcoder/topcoder.h"

#include "markup/vocabulary.h"
#include "statement/steps/wording.h"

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

constexpr const char* model_rows[] = {"Time limit: 3 s", "Memory limit: 64 MB", "Stack limit: 8 MB"};

// "your solution must finish within 3 seconds"
std::optional<LimitPhrase> take_demand(std::string_view& text) {
    std::string_view rest = text;
    if (!scan::take_any(rest, solution_names)) return std::nullopt;
    for (int words = 0; words < 12 && (skip_links(rest), scan::take_any(rest, demand_words));) ++words;
    const std::optional<LimitPhrase> phrase = take_amount(rest);
    if (phrase) text = rest;
    return phrase;
}

// The limit that is named behind an amount: "a 3-second time limit", "64 MB of memory".
std::optional<Limit> limit_behind(const LimitPhrase& amount, std::string_view after) {
    scan::take_phrase(after = scan::trim_start(after), "of ");
    const std::optional<LimitPhrase> name = take_limit(after);
    if (!name || name->number != nullptr || (name->limit == TimeLimit) != (amount.limit == TimeLimit))
        return std::nullopt;
    return name->says_limit || name->limit != TimeLimit ? std::optional(name->limit) : std::nullopt;
}

// `doubts` gains the first words that may give each limit, and are not read as it.
void read_limits_in(std::string_view sentence, LimitSizes& sizes, std::string_view (&doubts)[3]) {
    if (!mentions(sentence, {"limit", "your", "solution", "mem", "ram", "heap", "stack", "tl", "ml"})) return;
    bool is_judges = scan::has_any(sentence, about_the_judge);
    const bool names_amount = has_amount(sentence) || scan::has_any(sentence, unusual_words);
    for (std::string_view text = sentence; !text.empty();) {
        const std::string_view words = text;
        const auto note = [&](Limit limit, const LimitPhrase& phrase, bool is_sure) {
            if (phrase.is_placeholder() || sizes[limit]) return;
            if (is_sure && phrase.size && (phrase.is_likely() || phrase.size < 1)) sizes[limit] = phrase.size;
            if (doubts[limit].empty()) doubts[limit] = words;
        };
        if (const std::optional<LimitPhrase> named = take_limit(text); named && named->says_limit) {
            is_judges = is_judges || words.size() == sentence.size();
            if (named->number != nullptr || names_amount)
                note(named->limit, *named, named->has_unit && (named->is_row || is_judges));
        } else if (const std::optional<LimitPhrase> demand = take_demand(text = words)) {
            is_judges = true;
            note(demand->limit, *demand, true);
        } else if (const std::optional<LimitPhrase> amount = take_amount(text)) {
            if (const std::optional<Limit> limit = limit_behind(*amount, text))
                note(*limit, *amount, is_judges);
        } else {
            skip_word(text);
        }
    }
}

}  // namespace

StatedLimits with_limits_in_prose(LimitSizes sizes, const Document& document,
                                  const std::vector<std::string_view>& margins, Problem& problem) {
    std::string sentences = sentences_of(problem) + sentences_in(problem.constraints);
    for (std::string_view margin : margins) {
        while (!margin.empty()) {
            std::string_view line = scan::take_line(margin);
            scan::take_front(line, line.find_first_not_of(" \t/*#-"));
            std::string_view rest = line;
            const std::optional<LimitPhrase> row = take_limit(rest);
            if (row && (row->is_row || scan::is_upper(line.front()))) sentences += sentences_in(line);
        }
    }
    std::string_view doubts[3];
    for (std::string_view rest = sentences; !rest.empty();)
        read_limits_in(scan::take_line(rest), sizes, doubts);
    for (std::size_t limit = 0; limit < sizes.size(); ++limit)
        if (!sizes[limit] && !doubts[limit].empty())
            problem.warnings.push_back(document.note(cited(doubts[limit]) + " is not read as a " +
                                                     limit_titles[limit] +
                                                     "; if it is the judge's, add a line such as `" +
                                                     model_rows[limit] + "` below the definition"));
    return {sizes[TimeLimit], sizes[MemoryLimit], sizes[StackLimit]};
}

}  // namespace tckit
