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

// A formula like any rule, which may be a habit.
struct Candidate {
    Formula claim;
    std::string_view cues;  // words that make it likely
    bool needs_cue = false;
};

struct Study {
    RuleBook book;
    std::size_t habit_number;        // which marks a rule as a habit
    std::vector<Evidence> evidence;  // one for each parameter
    std::string story;
    std::vector<Input> inputs = {};  // book.known, by the present formats
    std::vector<Candidate> candidates = {};

    const Evidence& evidence_on(Place place) const;
    std::vector<const Node*> nodes(Place place);
    void read_known();
    bool keeps(const Formula& claim) const;  // whether all the known inputs do

    // Adds the claim's rules if they are all kept, and tells whether they are.
    bool adopt(const Formula& claim);

    // A claim for each value of the term.
    void suggest(const Term& term, Formula claim, std::string_view cues, bool needs_cue = false) {
        candidates.push_back({for_each(term, std::move(claim)), cues, needs_cue});
    }
};

inline const CharSet character_classes[] = {characters_from('0', '9'), characters_from('a', 'z'),
                                            characters_from('A', 'Z')};

using Texts = std::vector<std::string>;

// shared_form.cpp: a format that all the texts may have; plain text if they show none. With `may_choose`,
// texts that share no form give a choice of their own forms, in which only the numbers vary.
Format shared_form(const Texts& texts, bool may_choose);

// formats.cpp: the forms of strings, then the ranges, alphabets and vocabularies that no rule gives.
void learn_formats(Study& study);

constexpr std::string_view of_graphs = "connected/reachable/reach/tree/path";
constexpr std::string_view of_cycles = "cycle/acyclic/cyclic/circular/dag/ancestor/hierarchy";

// These add to the study's candidates. candidates.cpp:
void list_candidates(Study& study);

// grids.cpp
void list_text_habits(Study& study, const Term& text);
void list_table_habits(Study& study, const Term& cells);

}  // namespace tckit::habits
