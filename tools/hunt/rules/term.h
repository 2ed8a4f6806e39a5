// A value that may stand for many: "the elements of A" is A[i], with i looping over A.
#pragma once

#include "hunt/rules/formula.h"

namespace tckit::rules {

// Indexes below this are free for letters. From here on, each list and each string has one of its own.
constexpr std::size_t first_own_index = 256;

struct Loop {
    std::size_t which;
    Formula count;
};

struct Term {
    Formula value;
    std::vector<Loop> loops = {};  // outer first
    Formula guard = truth(true);   // only those count for which it holds
};

// `format` is that of the term.
Term items_of(Term term, const Format& format);
Term characters_of(Term term);
Term digits_in(Term term);

// The values beside the one in hand, in the term's innermost loop.
Term others_of(Term term);

// The values are tuples of a start and an end.
Formula kept_apart(const Term& spans, bool may_touch);

// Everything at a place inside the term.
Term descend(Term term, const Format& format, Place place);
Term all_at(const Formats& formats, Place place);

// The claim for each value of the term.
Formula for_each(const Term& term, Formula claim);

// A collection with one member for each value of the term.
Formula gathered(const Term& term, Formula member);

// The first of the values, or of the measures that are taken of them.
Formula first_of(const Term& term, Formula value);

// Size for an array, Length for a string.
Formula size_of(Formula whole, const Format& format);

}  // namespace tckit::rules
