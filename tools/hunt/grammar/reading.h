// Reads all of a problem's constraints, which may lean on each other.
#pragma once

#include "hunt/grammar/answer_bounds.h"
#include "hunt/grammar/phrasings.h"
#include "hunt/rules/rule_book.h"

namespace tckit::grammar {

struct Outcome {
    bool understood = false;
    std::string refutation = {};  // how an example broke the reading, if one did; it may hold all the same
    std::string objection = {};   // if it is not understood, which words stood in the way
    AnswerBounds answer = {};
};

struct Reading {
    rules::RuleBook book;
    std::vector<Outcome> outcomes;  // one for each sentence
    std::string note;               // that powers were restored
};

// The problem's constraints, then its promises, then the assumptions.
std::vector<std::string> all_sentences(const Problem& problem, const std::vector<std::string>& assumptions);

// A sentence of more than 1,000 bytes is left unread, as is any after the 200th or after 20,000 bytes.
Reading read_sentences(const Problem& problem, const std::vector<std::string>& assumptions,
                       const Grammar& grammar = english());

}  // namespace tckit::grammar
