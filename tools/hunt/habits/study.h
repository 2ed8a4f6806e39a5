// The known inputs and the unread sentences, as the habits are learnt from them.
#pragma once

#include "hunt/grammar/tokens.h"
#include "hunt/inputs/domain.h"
#include "hunt/rules/term.h"

namespace tckit::habits {

using namespace inputs;

// The unread sentences that may concern one parameter.
struct Evidence {
    bool is_concerned = false;
    bool is_named = false;  // and not only concerned because some sentence names none
    std::vector<grammar::Token> tokens = {};

    // Slashes separate the words.
    bool says(std::string_view words) const;
};

struct Study {
    RuleBook book;
    std::size_t habit_number;        // which marks a rule as a habit
    std::vector<Evidence> evidence;  // one for each parameter
    std::string story;
    std::vector<Input> inputs = {};  // book.known, by the present formats

    const Evidence& evidence_on(Place place) const;
    std::vector<const Node*> nodes(Place place);
    void read_known();
    bool keeps(const Formula& claim) const;  // whether all the known inputs do

    // Adds the claim's rules if they are all kept, and tells whether they are.
    bool adopt(const Formula& claim);
};

// formats.cpp: the forms of strings, then the ranges, alphabets and vocabularies that no rule gives.
void learn_formats(Study& study);

// A formula like any rule, which may be a habit.
struct Candidate {
    Formula claim;
    std::string_view cues;  // words that make it likely
    bool needs_cue = false;
};

struct Candidates {
    std::vector<Candidate> all;

    void add(const Term& term, Formula claim, std::string_view cues, bool needs_cue = false) {
        all.push_back({for_each(term, std::move(claim)), cues, needs_cue});
    }
    void add_shape(const Shape& shape, std::vector<Formula> operands, std::string_view cues,
                   bool needs_cue = false) {
        add({}, shaped(shape, std::move(operands)), cues, needs_cue);
    }
};

constexpr std::string_view of_graphs = "connected/reachable/reach/tree/path";
constexpr std::string_view of_cycles = "cycle/acyclic/cyclic/circular/dag/ancestor/hierarchy";

// candidates.cpp
std::vector<Candidate> candidate_habits(Study& study);

// grids.cpp
void list_text_habits(Study& study, const Term& text, Candidates& found);
void list_table_habits(Study& study, const Term& cells, Candidates& found);

}  // namespace tckit::habits
