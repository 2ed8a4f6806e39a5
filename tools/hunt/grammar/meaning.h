// The second step of reading: a tree's names are bound to the problem's parameters, and it is lowered to a
// formula.
//
// A tree is a claim, a predicate or a term. Predicates know nothing of negation or quantifiers, which is why
// each of them works with all of those.
#pragma once

#include "hunt/grammar/answer_bounds.h"
#include "hunt/grammar/syntax.h"
#include "hunt/rules/tables.h"
#include "hunt/rules/term.h"

namespace tckit::grammar {

using namespace rules;

// This tree has no meaning for this problem. It never leaves the module.
struct Declined {
    bool for_now = false;       // nor should the sentence's other trees be tried, until more is known
    std::string_view why = {};  // where the phrase in hand does not show that by itself
};

inline void require(bool condition, std::string_view why = {}) {
    if (!condition) throw Declined{false, why};
}

// What a noun phrase refers to. "A and B" are two referents.
struct Referent : Term {
    Place family = 0;       // what it was taken from: the fields of one string are counted together
    bool is_each = false;   // as in "of each element": what is taken from it is taken from each by itself
    bool is_field = false;  // named, so that "U is less than V" speaks of one element at a time
    std::vector<Loop> down = {};  // a grid's column is one of its characters, and this loop over them
};
using Referents = std::vector<Referent>;

struct Name {
    std::string spelling;
    Referent meant;
    std::size_t letter =
        0;  // the index that a row's part goes by, if the sentence uses it: u_i is edges[i][0]
};

// What the sentences so far have established. A reading that fails is undone by assigning a copy.
struct Knowledge {
    std::vector<Name> names;       // N, u_i, and slips of the parameters' names
    std::vector<Formula> implied;  // by the sentence in hand, however it goes on: that S is a numeral
    Referents subject;             // of its latest clause
    Formula pinned;                // the latest subject that was one element or character, as G[i][i]
    AnswerBounds answer;           // that the sentence in hand gives
};

// A phrase that has no meaning for this problem.
struct Objection {
    Stretch stretch = {};
    std::string_view why = {};
};

struct Scope {
    const Grammar& grammar;
    RuleBook& book;
    std::string_view story;
    std::string_view bullets;  // all the sentences that are being read
    Knowledge known = {};
    bool may_guess = false;                    // plain readings have had their turn
    std::vector<std::string> open_names = {};  // which a size may define: "A will contain N elements"
    std::vector<std::size_t> topic = {};       // the parameters that the sentence before was about
    int origin = 0;                            // from which the sentence in hand counts positions

    // The phrase that is being read. One that is declined stays, so an attempt can tell which it was.
    Stretch in_hand = {};
    Objection objection = {};  // the narrowest phrase that the latest attempt failed on

    const Format& format_of(const Formula& path) const { return book.format_at(path.place); }

    // The texts that the examples have at a place.
    std::vector<std::string> samples(Place place) const;

    // Tries a reading, and undoes it if it is declined.
    bool attempt(const std::function<void()>& reading);
};

struct Context {
    Scope& scope;
    std::vector<std::string> letters = {};  // that are indexes here
    Referents it = {};                      // the subject of the predicate in hand
    Referents whole = {};                   // that of the `that` around it
    bool is_asserted = true;  // under no "not", "or" or "if", so it may define names and formats
    bool is_denied = false;

    const Formats& formats() const { return scope.book.formats; }
    const Format& format_of(const Formula& path) const { return scope.format_of(path); }

    Context supposing() const { return {scope, letters, it, whole, false, is_denied}; }
    Context denying() const { return {scope, letters, it, whole, false, true}; }
    Context about(Referent referent) const;
};

// claims.cpp. The whole of a sentence, with every index bound.
Formula sentence_meaning(const Syntax& sentence, Scope& scope);
Formula claim(const Syntax& syntax, const Context& context);

// indexes.cpp
std::size_t index_for(std::string_view letter);
std::vector<std::string> implicit_letters(const Syntax& sentence, Scope& scope);
Formula quantified(const Syntax& syntax, const Context& context);
Referents letter_count(const Syntax& syntax, const Context& context);
Formula closed(Formula claim, const std::function<bool(std::size_t)>& is_mine);

// "All nums[i]" and "sum(nums[i])" run over the letters that the member has.
Referent over_letters(Referent member);

// structures.cpp. The path is a column of some rows, as edges[i][0].
void define_column(const std::string& spelling, const Formula& path, const Context& context);

// unknowns.cpp. The name becomes what makes the expression equal to the first of the values.
const Token* unknown_in(const Syntax& expression, const Context& context);
void define(const Token& name, const Syntax& expression, Formula value, const Context& context);
void define_if_open(const Syntax& expression, Formula value, const Context& context);

// predicates.cpp
Formula predicate(const Syntax& said, const Referents& subject, const Context& context);

// collectives.cpp
bool is_collective(const Syntax& said);
Referent spread(const Referent& member, const Context& context);  // "A will be sorted" speaks of its elements

// comparisons.cpp. `sign` is one of = != < <= > >= prefix suffix substring.
Formula comparison(const Syntax& said, const Referent& one, const Context& context);
Formula compared(std::string_view sign, const Formula& a, const Formula& b, const Context& context);
Formula within(const Syntax& span, const Referent& one, const Context& context);
Formula as_number(Formula value, const Context& context);

// terms.cpp
Referents referents(const Syntax& syntax, const Context& context);
Formula single(const Syntax& syntax, const Context& context);
Formula amount(const Syntax& syntax, const Context& context);
Formula collection(const Referents& members);

// fields.cpp finds the parts of a parameter by its format, and by the names of its fields.
Referent whole_parameter(std::size_t which, const Scope& scope);
Referent inside(const Referent& whole, Place place, const Scope& scope);
// The outermost parts that pass the test. Of a concatenation, the whole is searched and not the elements.
Referents found_in(const Referent& whole, const Scope& scope, const std::function<bool(const Format&)>& test);
Referents list_items_in(const Referent& whole, const Scope& scope);
bool is_called(const Format& format, std::string spelling);
Referents fields_called(const std::string& spelling, const Referent& whole, const Scope& scope);
// Those of the parameters in hand, or of all if none is.
Referents fields_named(const std::string& spelling, const Referents& in_hand, const Scope& scope);
Referents named(const Token& name, const Context& context);  // none if it is unknown
Referents strings_in(const Referent& whole, const Scope& scope);
Referents series(const Syntax& syntax, const Context& context);

// nouns.cpp
enum class Nouns : std::uint8_t { Known, AnyPlural, Any };  // that may stand for a list's items
Referents parts(const Syntax& noun, const Syntax& source, const Context& context,
                Nouns nouns = Nouns::AnyPlural);
Referents parts_of(std::string_view noun, const Referent& given, const Context& context);
Referents nth(const Syntax& syntax, const Context& context);
Referents several(const Syntax& syntax, const Context& context);
std::string noun_text(const Syntax& noun);

// alphabets.cpp
CharSet characters(const Syntax& syntax);
Formula spacing(const CharSet& set, const Syntax& where, const Formula& text);
Formula part_of_text(std::string_view kind, const Formula& part, const Formula& text);

// asides.cpp. Without brackets that only gloss or permit: "(an asterisk)", "(leading zeros are allowed)".
std::vector<Token> without_asides(const std::vector<Token>& tokens);

// forms.cpp. The samples, from the examples, tell a field's name from a word that is meant as it stands.
using Samples = std::vector<std::string>;
bool any_contains(const Samples& samples, std::string_view part);
Format template_form(std::string_view text, const Samples& samples);
Format choice_form(const std::vector<std::string>& texts, const Samples& samples);

// templates.cpp
Referent concatenation(const Referent& given, const Context& context);
Referents guessed_items(std::string_view noun, const Referent& whole, const Context& context);

}  // namespace tckit::grammar
