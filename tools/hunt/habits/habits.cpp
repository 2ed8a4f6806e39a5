// Many things hold on a few small examples by chance. A habit is kept if the unread sentence hints at it, or
// if it rarely survives when the known inputs are shuffled.
#include "hunt/habits/habits.h"

#include "hunt/habits/study.h"
#include "hunt/inputs/generator.h"
#include "hunt/rules/evaluator.h"

namespace tckit::habits {
namespace {

constexpr std::size_t most_shuffled = 12;  // of the known inputs
constexpr std::size_t largest_shuffled = 5000;
constexpr int shuffles = 8;
constexpr std::size_t most_tokens = 2000;

// The chance that a habit is an accident, up to which it is believed.
constexpr double chance_if_named = 0.03;
constexpr double chance_otherwise = 0.003;

std::vector<Evidence> evidence_in(const Constraints& constraints) {
    const RuleBook& book = constraints.book();
    std::vector<Evidence> all(book.formats.size(), {.is_concerned = constraints.sentences().empty()});
    std::vector<std::string> names;
    std::vector<std::size_t> owners;  // a method's arguments and a row's parts stand for their parameter
    for (std::size_t at = 0; at < book.formats.size(); ++at) {
        for (const Format* part : formats_by_place(book.formats)) {
            const bool is_flat = book.formats[at].type.depth < 2 && !book.formats[at].is_calls();
            if (part->name.empty() || !book.formats[at].holds(part->place) ||
                (is_flat && part != &book.formats[at]))
                continue;
            names.push_back(part->name);
            owners.push_back(at);
        }
    }
    for (const Constraints::Sentence& sentence : constraints.sentences()) {
        if (sentence.understood) continue;
        std::vector<grammar::Token> tokens = grammar::tokens_of(sentence.text.substr(0, most_tokens), names);
        const auto is_named = [&](const std::string& name) {
            return any_item(tokens, [&](const grammar::Token& token) {
                return token.spelling == name ||
                       (name.size() > 2 && grammar::is_slip_for(token.spelling, name));
            });
        };
        const bool names_any = any_item(names, is_named);
        // A parameter called "order" hints at nothing, and nor does the count in "You are given two arrays".
        const bool is_gift =
            sentence.text.starts_with("Given ") || sentence.text.starts_with("You are given ");
        for (grammar::Token& token : tokens) {
            if ((has_item(names, token.spelling) && token.spelling.size() > 1) ||
                (is_gift && token.word == "two"))
                token.word.clear();
        }
        for (std::size_t at = 0; at < all.size(); ++at) {
            bool is_meant = !names_any;
            for (std::size_t name = 0; name < names.size(); ++name)
                is_meant |= owners[name] == at && is_named(names[name]);
            if (!is_meant || all[at].tokens.size() > most_tokens) continue;
            all[at].is_concerned = true;
            all[at].is_named |= names_any;
            all[at].tokens.insert(all[at].tokens.end(), tokens.begin(), tokens.end());
        }
    }
    return all;
}

// The same sizes, with every value and character drawn from all that the known inputs have at its place.
Input with_other_contents(Study& study, Input input, const std::vector<std::vector<const Node*>>& pools,
                          Random& random) {
    for (const Format* format : formats_by_place(study.book.formats)) {
        const std::vector<const Node*>& pool = pools[format->place];
        for (Node* node : format->parts.empty() && !pool.empty()
                              ? nodes_at(study.book.formats, input, format->place)
                              : std::vector<Node*>()) {
            if (format->is_number()) *node = *random.among(pool);
            for (std::size_t at = 0; format->kind == Format::Kind::Text && at < node->text.size(); ++at) {
                const std::string& other = random.among(pool)->text;
                if (!other.empty()) node->text[at] = random.among(other);
            }
        }
    }
    return input;
}

// For each of some known inputs, several that are like it. Half of them also mix the parameters of several.
std::vector<std::vector<Input>> shuffled_inputs(Study& study) {
    Random random(1);
    std::vector<std::vector<const Node*>> pools;
    for (const Format* format : formats_by_place(study.book.formats))
        pools.push_back(study.nodes(format->place));
    std::vector<std::vector<Input>> groups;
    for (const Input& input : study.inputs) {
        const auto is_large = [](const Node& node) {
            return node.items.size() + node.text.size() > largest_shuffled;
        };
        if (groups.size() == most_shuffled || any_item(input, is_large)) continue;
        std::vector<Input>& group = groups.emplace_back();
        for (int round = 0; round < shuffles; ++round)
            group.push_back(with_other_contents(study, input, pools, random));
    }
    return groups;
}

std::vector<Place> places_in(const Formula& claim) {
    std::vector<Place> places;
    mentions(claim,
             [&](const Formula& part) { return part.is_path() && (places.push_back(part.place), false); });
    return places;
}

double chance_of(const Formula& rule, const std::vector<std::vector<Input>>& groups) {
    double chance = 1;
    for (const std::vector<Input>& group : groups) {
        const auto kept = std::count_if(group.begin(), group.end(), [&](const Input& input) {
            return Evaluator(input).decide(rule) != false;
        });
        chance *= (static_cast<double>(kept) + 1) / (shuffles + 1);
    }
    return chance;
}

// Inputs by the rules so far. What they all keep is implied, or too common to be worth saying.
std::vector<Input> generated_inputs(const Study& study, const Constraints& constraints) {
    constexpr int count = 24;
    Generator generator(constraints.with_book(study.book), 1);
    std::vector<Input> inputs;
    inputs.reserve(count);
    for (int at = 0; at < count; ++at)
        inputs.push_back(input_from(study.book.formats, generator.next(0.6 * at / count)));
    return inputs;
}

// Whether the book keeps the hunt far from the top of a range that the sentences give.
bool holds_back(const RuleBook& book, const Domain& stated) {
    const Domain domain(book);
    for (Slot slot = 0; slot < stated.slots(); ++slot) {
        if (stated.by_rules(slot).high <= INT64_MAX && falls_far_short(domain.by_rules(slot), stated[slot]))
            return true;
    }
    return domain.obstacle() != nullptr;
}

// Then the habits are taken anew, but for those that are to blame. Bounds come last, being the merest
// guesses: if B is as long as A, it is its guessed size that must go.
void keep_stated_ranges(Study& study, const Domain& stated) {
    if (!holds_back(study.book, stated)) return;
    std::vector<Rule> habits = study.book.rules;
    std::erase_if(habits, [&](const Rule& rule) { return rule.sentence != study.habit_number; });
    std::erase_if(study.book.rules, [&](const Rule& rule) { return rule.sentence == study.habit_number; });
    for (Place place = 0; place < stated.slots() / slots_a_place; ++place)
        study.book.format_at(place).lengths = stated.format(place).lengths;
    std::stable_partition(habits.begin(), habits.end(), [](const Rule& rule) {
        const Formula& core = core_of(rule.claim);
        return core.op != Op::Between && (core.op != Op::Equal || core[1].op != Op::Constant) &&
               core.op != Op::Or;
    });
    for (const Rule& habit : habits) {
        study.book.rules.push_back(habit);
        if (holds_back(study.book, stated)) study.book.rules.pop_back();
    }
}

}  // namespace

bool Evidence::says(std::string_view words) const {
    return any_item(tokens,
                    [&](const grammar::Token& token) { return grammar::is_among(token.word, words); });
}

const Evidence& Study::evidence_on(Place place) const {
    return evidence[static_cast<std::size_t>(&outermost(book.formats, place) - book.formats.data())];
}

std::vector<const Node*> Study::nodes(Place place) {
    std::vector<const Node*> all;
    for (Input& input : inputs) {
        for (const Node* node : nodes_at(book.formats, input, place)) all.push_back(node);
    }
    return all;
}

void Study::read_known() {
    inputs.clear();
    for (const Arguments& args : book.known) inputs.push_back(input_from(book.formats, args));
}

bool Study::keeps(const Formula& claim) const {
    const std::optional<std::vector<Formula>> rules = finished_rules(claim);
    return rules && every_item(inputs, [&](const Input& input) {
               Evaluator evaluator(input);
               evaluator.steps_left = 10'000'000;
               return every_item(*rules, [&](const Formula& rule) {
                   return evaluator.decide(rule) != false && evaluator.steps_left > 0;
               });
           });
}

bool Study::adopt(const Formula& claim) {
    if (!keeps(claim)) return false;
    const std::vector<Formula> rules = finished_rules(claim).value();
    for (const Formula& rule : rules) {
        if (!any_item(book.rules, [&](const Rule& old) { return old.claim == rule; }))
            book.rules.push_back({rule, habit_number});
    }
    return true;
}

Constraints with_habits(const Problem& problem, const Constraints& constraints,
                        const std::vector<Arguments>& known) {
    Study study{constraints.book(), constraints.sentences().size(), evidence_in(constraints),
                problem.description};
    const auto is_concerned = [](const Evidence& evidence) { return evidence.is_concerned; };
    if (known.empty() || !any_item(study.evidence, is_concerned)) return constraints;
    study.book.known = known;
    study.read_known();
    learn_formats(study);
    if (Domain(study.book).obstacle() != nullptr) return constraints;
    const std::vector<std::vector<Input>> groups = shuffled_inputs(study);
    const std::vector<Input> generated = generated_inputs(study, constraints);
    list_candidates(study);
    for (const Candidate& candidate : study.candidates) {
        bool is_cued = false, is_named = false, is_relevant = false;
        for (const Place place : places_in(candidate.claim)) {
            const Evidence& evidence = study.evidence_on(place);
            is_cued |= evidence.says(candidate.cues);
            is_named |= evidence.is_named;
            is_relevant |= evidence.is_concerned;
        }
        if (!is_relevant || (candidate.needs_cue && !is_cued) || !study.keeps(candidate.claim)) continue;
        const std::vector<Formula> parts = finished_rules(candidate.claim).value();
        Formula rule = truth(true);
        for (const Formula& part : parts) rule = both(std::move(rule), part);
        const bool is_news =
            any_item(generated, [&](const Input& input) { return Evaluator(input).decide(rule) == false; });
        if (candidate.needs_cue ||
            (is_news &&
             (is_cued || chance_of(rule, groups) <= (is_named ? chance_if_named : chance_otherwise))))
            study.adopt(candidate.claim);
    }
    keep_stated_ranges(study, Domain(constraints.book()));
    study.book.settle();
    return Domain(study.book).obstacle() == nullptr ? constraints.with_book(std::move(study.book))
                                                    : constraints;
}

}  // namespace tckit::habits
