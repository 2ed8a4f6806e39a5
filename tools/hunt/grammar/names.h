// Names that the constraints use without defining them: the story's N, and slips of a parameter's name.
#pragma once

#include "hunt/grammar/meaning.h"

namespace tckit::grammar {

using Sentences = std::vector<std::vector<Token>>;

// The parameters, and the words of formulas and of templates such as "from to cost".
std::vector<std::string> likely_names(const Problem& problem, std::string_view story);

// Those that come before the verb.
std::vector<std::size_t> subject_parameters(const std::vector<Token>& sentence, const Signature& signature);

// A "definition" is "N is the number of elements in A" or "an m x n grid". A "row" is "edges[i] = [u_i,
// v_i]".
void learn_from_story(std::string_view category, const std::vector<std::string>& names, Scope& scope);

// N for n, "costs" for cost.
void learn_slips(const Sentences& sentences, Scope& scope);

// "start" for startTime, if no sentence has that name.
void learn_short_names(const Sentences& sentences, Scope& scope);

// A name that is used only once gets its meaning elsewhere, so no size may define it.
std::vector<std::string> recurring_names(const Sentences& sentences);

// If one parameter is never mentioned and one unknown word is spoken of like a parameter, they are the same.
bool learn_misnomer(const std::vector<std::string>& texts, const Sentences& sentences, Scope& scope);

}  // namespace tckit::grammar
