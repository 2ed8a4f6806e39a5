// The grammar of one constraint, by recursive descent with backtracking.
//
//     bullet     clause, joined by "and", "where" or a full stop          parse_clause.cpp
//                where N is the length of S; for each valid i             parse_names.cpp
//     clause     subjects, then predicates                                parse_clause.cpp
//                there will be one 'S'; no two elements will be equal     parse_counting.cpp
//                the points will be distinct; if ... then ...             parse_relation.cpp
//     subjects   A and B; each character of the first element of A        parse_subject.cpp
//     predicate  be between 1 and N; be odd; be 'Y' or 'N'                parse_property.cpp
//                be distinct; be sorted; be symmetric                     parse_order.cpp
//                contain exactly N elements; contain only digits          parse_contents.cpp
//                contain no duplicates; have no leading spaces            parse_absence.cpp
//                be formatted as "X Y"; be a list of integers             parse_format.cpp
//     amount     between 1 and 10^9; at most the length of S minus 1      parse_amount.cpp
//
// A bullet is understood only if every token is used, and where English allows two readings the
// grammar has neither.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "grammar/tokens.h"
#include "rules/rule.h"

namespace tckit::rules {

// What the words of a problem refer to. A sentence that is understood may add to it.
struct Scope {
    struct Name {
        std::string spelling;
        Formula value;
    };

    std::vector<Variable> variables;
    std::vector<CharSet> example_characters;  // one a parameter
    std::vector<Name> names;                  // N, where N is the number of elements in A
    std::vector<std::string> open_names;      // that "A will contain N elements" may define

    bool knows(std::string_view spelling) const;
};

class Parser {
public:
    Parser(std::vector<Token> tokens, Scope scope) : cursor_(std::move(tokens)), scope_(std::move(scope)) {}

    Meaning bullet();

    // Learns names from "N is the number of elements in A" anywhere in the text, and reads no more.
    void learn_names();

    const Scope& scope() const { return scope_; }

private:
    struct Subject {
        std::size_t variable = 0;
        Position item = at_whole;
        Position column = at_whole;
        char item_letter = 0;  // the i and j of A[i][j]
        char column_letter = 0;
        std::optional<Formula> formula = {};  // instead of all the above: the sum of A, N - 1
    };
    using Subjects = std::vector<Subject>;

    // Runs a part of the grammar, and undoes all that it did if it fails.
    template <class Part>
    auto attempt(Part part) {
        const Mark start = mark();
        auto result = ++attempts_ <= most_attempts ? part() : decltype(part())();
        if (!result) rewind(start);
        return result;
    }
    struct Mark {
        std::size_t position, conditions, rules, variables, names;
    };
    Mark mark() const;
    void rewind(const Mark& mark);
    bool eat(std::string_view pattern) { return cursor_.eat(pattern); }

    // parse_names.cpp
    void take_definitions();
    bool definition();
    void take_quantifiers();
    bool quantifier();

    // parse_clause.cpp
    bool clause();
    bool simple_clause();
    bool setting();
    bool field_context();
    bool inequalities();
    bool predicates(const Subjects& subjects);
    bool predicate(const Subjects& subjects, bool needs_verb);
    bool require(const Formula& pattern, const std::optional<Formula>& subject);
    bool require(const Formula& pattern, const Subjects& subjects, Measure measure,
                 const CharSet& counted = {});
    bool add_rule(Rule::Kind kind, const Subjects& subjects, const std::vector<std::string>& texts = {});

    // parse_counting.cpp
    bool existence();
    bool occurrence();
    std::optional<Formula> frequency();
    bool only_characters();
    bool repeated_item(const Subjects& subjects);
    bool some_items();
    bool require_tally(const Formula& pattern, const Subjects& subjects, const Formula& counted);
    bool one_of_several();
    bool holds_for_any(const Subjects& subjects);
    bool no_two();

    // parse_relation.cpp
    std::optional<Subjects> coordinates() const;
    bool skip_noun();
    bool distinct_points();
    bool distinct_places();
    bool tree();
    bool add_joint_rule(Rule::Kind kind, const Subjects& subjects);
    std::vector<Formula> tuple();
    bool different_tuples();
    bool conditional();
    std::optional<Formula> as_formula();

    // parse_subject.cpp
    std::optional<Subjects> subject_list();
    std::optional<Subjects> subject_group(bool several);
    std::optional<Subjects> selection(bool several);
    std::optional<Subjects> owners(bool several, bool of_characters);
    std::optional<Subjects> only_parameter(bool of_text) const;
    std::optional<Subjects> named();
    std::optional<std::pair<Position, char>> index();
    std::optional<Subjects> narrowed(Subjects subjects, std::string_view noun, Position position,
                                     char letter);
    std::optional<Formula> measure_of(const Subject& subject, Measure measure, const CharSet& counted = {});
    Type type_of(const Subject& subject) const;
    bool is_field(const Subject& subject) const;
    bool are_characters(const Subjects& subjects) const;
    bool are_text(const Subjects& subjects) const;

    // parse_amount.cpp
    std::optional<Formula> amount();
    std::optional<Formula> interval();
    std::optional<Formula> comparison();
    std::optional<Formula> alternatives();
    std::optional<Formula> expression(int precedence = 0);
    std::optional<Formula> operand();
    std::optional<Formula> function();
    std::optional<Formula> total_length();
    std::optional<Formula> reference();
    std::optional<std::vector<Formula>> measurement(bool several);
    bool restatement(const Formula& value);

    // parse_property.cpp
    bool property(const Subjects& subjects);
    std::optional<Formula> adjective();
    bool coprime(const Subjects& subjects);
    bool string_of(const Subjects& subjects);
    bool number_property(const Subjects& subjects);
    bool kind_of_number(const Subjects& subjects);
    bool restrict_characters(const Subjects& subjects, CharSet allowed);
    bool one_of_strings(const Subjects& subjects);
    bool affix(const Subjects& subjects);

    // parse_order.cpp
    bool mirrored(const Subjects& subjects);
    bool distinct(const Subjects& subjects);
    bool distinct_items(const Subjects& subjects);
    bool sorted(const Subjects& subjects);
    bool permutation(const Subjects& subjects);
    bool each_number_once();
    bool require_permutation(const Subjects& subjects, const Formula& low, const Formula& high);
    bool alike(const Subjects& subjects);
    bool stepwise(const Subjects& subjects);
    bool other_string(const Subjects& subjects);
    bool different_strings(const Subject& a, const Subject& b);

    // parse_contents.cpp
    bool contents(const Subjects& subjects);
    bool sized(const Subjects& subjects);
    bool counted_characters(const Subjects& subjects, const Formula& pattern);
    bool counted_numbers(const Subjects& subjects, const Formula& pattern);
    bool compared_size(const Subjects& subjects);
    bool same_size(const Subjects& subjects);
    bool require_size(const Formula& pattern, const Subjects& subjects, std::string_view unit);
    std::optional<Formula> size_amount(const Subjects& subjects, std::string_view unit);
    bool parts(const Subjects& subjects);
    std::optional<Measure> measure_in(const Subject& subject, std::string_view unit) const;

    // parse_absence.cpp
    bool absence(const Subjects& subjects);
    bool absent_runs(const Subjects& subjects);
    bool single_spaces(const Subjects& subjects);

    // parse_format.cpp
    bool formatted(const Subjects& subjects);
    std::string bare_pattern();
    bool add_format(const Subject& subject, std::string_view pattern);
    bool listed(const Subjects& subjects);
    bool can_have_fields(const Subject& subject) const;
    std::optional<Subject> list_in(const Subject& subject) const;

    // Backtracking can nest, so work and depth are capped. Real sentences stay far below both.
    static constexpr int most_attempts = 2000;
    static constexpr int deepest_nesting = 16;

    Cursor cursor_;
    Scope scope_;
    Meaning meaning_;
    Subjects topic_;             // what "it" and a bare "each character" refer to
    bool negated_ = false;       // inside "will not ..."
    bool exhaustive_ = false;    // inside "will consist of ...", which implies "only"
    bool off_diagonal_ = false;  // "for distinct i and j" was seen
    bool zero_based_ = false;    // so that a bare i has a known value
    bool within_item_ = false;   // "in each element" was seen
    char index_letter_ = 0;      // the one index that a condition may run over
    int attempts_ = 0;
    int nesting_ = 0;
};

}  // namespace tckit::rules
