// Sentences are put together at random from the grammar's parts, each with a naive evaluation beside it.
#include <algorithm>
#include <functional>

#include "hunt/grammar/testing.h"
#include "hunt/rules/random.h"

using namespace tckit;
using namespace tckit::testing;

namespace {

struct World {
    std::vector<int> list;
    int n;
};

template <class Subject>
struct Part {
    std::string words;
    std::function<bool(const Subject&)> holds;
};

Part<int> any_predicate(rules::Random& random) {
    const int a = static_cast<int>(random.below(4)), b = a + static_cast<int>(random.below(3));
    const std::string low = std::to_string(a), high = std::to_string(b);
    const std::vector<Part<int>> all = {
        {"even", [](int x) { return x % 2 == 0; }},
        {"positive", [](int x) { return x > 0; }},
        {"prime", [](int x) { return x == 2 || x == 3 || x == 5; }},
        {"equal to " + low, [=](int x) { return x == a; }},
        {"at least " + low, [=](int x) { return x >= a; }},
        {"less than " + high, [=](int x) { return x < b; }},
        {"between " + low + " and " + high, [=](int x) { return a <= x && x <= b; }},
        {"a multiple of 3", [](int x) { return x % 3 == 0; }},
    };
    return random.among(all);
}

Part<int> any_verb(rules::Random& random) {
    const Part<int> first = any_predicate(random), second = any_predicate(random);
    const std::vector<Part<int>> all = {
        {"will be " + first.words, first.holds},
        {"will not be " + first.words, [=](int x) { return !first.holds(x); }},
        {"will be " + first.words + " and will be " + second.words,
         [=](int x) { return first.holds(x) && second.holds(x); }},
        {"will be " + first.words + " or will be " + second.words,
         [=](int x) { return first.holds(x) || second.holds(x); }},
    };
    return random.among(all);
}

Part<World> any_clause(rules::Random& random) {
    const Part<int> verb = any_verb(random);
    const auto count = [=](const World& world, int first = 0, int end = 4) {
        return std::count_if(world.list.begin() + first, world.list.begin() + end, verb.holds);
    };
    const std::vector<Part<World>> all = {
        {"N ", [=](const World& world) { return verb.holds(world.n); }},
        {"the last element of A ", [=](const World& world) { return count(world, 3) == 1; }},
        {"each element of A ", [=](const World& world) { return count(world) == 4; }},
        {"no element of A ", [=](const World& world) { return count(world) == 0; }},
        {"some element of A ", [=](const World& world) { return count(world) > 0; }},
        {"exactly two elements of A ", [=](const World& world) { return count(world) == 2; }},
        {"at most N elements of A ", [=](const World& world) { return count(world) <= world.n; }},
    };
    const Part<World>& subject = random.among(all);
    return {subject.words + verb.words, subject.holds};
}

Part<World> any_sentence(rules::Random& random) {
    const Part<World> first = any_clause(random), second = any_clause(random);
    const Part<int> verb = any_verb(random);
    const std::vector<Part<World>> all = {
        first,
        {first.words + "; " + second.words,
         [=](const World& world) { return first.holds(world) && second.holds(world); }},
        {"if " + first.words + ", then " + second.words,
         [=](const World& world) { return !first.holds(world) || second.holds(world); }},
        {first.words + ", unless " + second.words,
         [=](const World& world) { return first.holds(world) || second.holds(world); }},
        {"for each i between 1 and 2, A[i] " + verb.words,
         [=](const World& world) { return verb.holds(world.list[1]) && verb.holds(world.list[2]); }},
    };
    return random.among(all);
}

}  // namespace

TEST_CASE("negation, quantifiers and conditionals work with every predicate") {
    rules::Random random(12);
    for (int round = 0; round < 200; ++round) {
        const Part<World> sentence = any_sentence(random);
        INFO(sentence.words);
        const Problem problem = constrained_problem("int[] A, int N", {sentence.words + "."});
        const Constraints constraints = understood(problem);
        Arguments args = arguments_for(problem, "{0, 0, 0, 0}, 0");
        for (int trial = 0; trial < 30; ++trial) {
            World world{{}, static_cast<int>(random.below(6))};
            args[1].integers()[0] = world.n;
            for (std::int64_t& element : args[0].integers())
                element = world.list.emplace_back(static_cast<int>(random.below(7)) - 1);
            INFO(one_line(args));
            REQUIRE(constraints.allow(args) == sentence.holds(world));
        }
    }
}
