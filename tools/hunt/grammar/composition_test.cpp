// Each predicate is put under each quantifier and connective, with a naive evaluation beside it.
#include <algorithm>
#include <functional>
#include <numeric>
#include <set>

#include "hunt/grammar/heads.h"
#include "hunt/grammar/testing.h"
#include "hunt/rules/random.h"

namespace tckit::grammar {
namespace {

// One value stands for a number in A and n, and for a text in G and S.
constexpr std::string_view texts_by_value[] = {"", "a", "ab", "ba", "07", "aab", " b", "12", "bb", "4"};

using Test = std::function<bool(int)>;

struct Verb {
    std::string_view head;
    std::string words;  // after "will" or "will not"
    Test holds;
    bool is_of_text = false;
};

Verb of_text(std::string_view head, std::string words, bool (*holds)(std::string_view)) {
    return {head, std::move(words), [=](int value) { return holds(texts_by_value[value]); }, true};
}

bool consists_of(std::string_view text, std::string_view alphabet) {
    return text.find_first_not_of(alphabet) == std::string_view::npos;
}

std::vector<Verb> all_verbs() {
    using Text = std::string_view;
    return {
        {"=", "be equal to 2", [](int x) { return x == 2; }},
        {"!=", "differ from 2", [](int x) { return x != 2; }},
        {"<", "be less than 4", [](int x) { return x < 4; }},
        {"<=", "be at most 4", [](int x) { return x <= 4; }},
        {">", "be positive", [](int x) { return x > 0; }},
        {">=", "be at least 3", [](int x) { return x >= 3; }},
        {"between", "be between 2 and 5", [](int x) { return x >= 2 && x <= 5; }},
        {"integer", "be an odd integer", [](int x) { return x % 2 == 1; }},
        {"numeric", "be an even number", [](int x) { return x % 2 == 0; }},
        {"bare-number", "contain between 1 and 3", [](int x) { return x >= 1 && x <= 3; }},
        {"prime", "be prime", [](int x) { return x == 2 || x == 3 || x == 5 || x == 7; }},
        {"power-of-two", "be a power of two", [](int x) { return x == 1 || x == 2 || x == 4 || x == 8; }},
        {"multiple", "be a multiple of 3", [](int x) { return x % 3 == 0; }},
        {"divides", "divide 12", [](int x) { return x > 0 && 12 % x == 0; }},
        {"that", "be relatively prime to 6", [](int x) { return std::gcd(x, 6) == 1; }},
        {"not", "be odd", [](int x) { return x % 2 == 1; }},
        of_text("among", "be a string of 'a' and 'b'", [](Text s) { return consists_of(s, "ab"); }),
        of_text("single", "be a letter", [](Text s) { return s == "a"; }),
        of_text("filled", "have exactly 2 digits", [](Text s) { return s == "07" || s == "12"; }),
        of_text("padded", "be written without leading zeros", [](Text s) { return s != "07"; }),
        of_text("spacing", "be written with no leading spaces", [](Text s) { return s != " b"; }),
        of_text("has", "end with \"ab\"", [](Text s) { return s.ends_with("ab"); }),
        of_text("prefix", "be a prefix of T", [](Text s) { return Text("aabb").starts_with(s); }),
        of_text("suffix", "be a suffix of T", [](Text s) { return Text("aabb").ends_with(s); }),
        of_text("substring", "be a substring of T",
                [](Text s) { return Text("aabb").find(s) != Text::npos; }),
        of_text("tally", "contain exactly one 'b'",
                [](Text s) { return std::count(s.begin(), s.end(), 'b') == 1; }),
        of_text("each-present", "contain each letter at most once",
                [](Text s) { return s != "aab" && s != "bb"; }),
        of_text("rearranged", "be an anagram of U", [](Text s) { return s == "ab" || s == "ba"; }),
    };
}

// A scalar, then the four elements of an array.
using World = std::array<int, 5>;

struct Clause {
    std::string words;
    std::function<bool(const World&)> holds;
};

std::vector<Clause> clauses_with(const Verb& verb, bool is_denied) {
    const std::string said = (is_denied ? " will not " : " will ") + verb.words;
    const std::string one = verb.is_of_text ? "S" : "n", all = verb.is_of_text ? "G" : "A";
    const auto count = [=](const World& world, int first = 1, int end = 5) {
        return std::count_if(world.begin() + first, world.begin() + end,
                             [&](int x) { return verb.holds(x) != is_denied; });
    };
    return {
        {one + said, [=](const World& world) { return count(world, 0, 1) == 1; }},
        {"the last element of " + all + said, [=](const World& world) { return count(world, 4) == 1; }},
        {"each element of " + all + said, [=](const World& world) { return count(world) == 4; }},
        {"no element of " + all + said, [=](const World& world) { return count(world) == 0; }},
        {"some element of " + all + said, [=](const World& world) { return count(world) > 0; }},
        {"exactly two elements of " + all + said, [=](const World& world) { return count(world) == 2; }},
        {all + "[i]" + said + " for each i from 1 to 2",
         [=](const World& world) { return count(world, 2, 4) == 2; }},
    };
}

Clause connected(const Clause& a, const Clause& b, std::size_t way) {
    const Clause all[] = {
        {a.words + "; " + b.words, [=](const World& world) { return a.holds(world) && b.holds(world); }},
        {"if " + a.words + ", then " + b.words,
         [=](const World& world) { return !a.holds(world) || b.holds(world); }},
        {a.words + ", unless " + b.words,
         [=](const World& world) { return a.holds(world) || b.holds(world); }},
    };
    return all[way];
}

void check_against_naive(const Clause& sentence, Random& random) {
    INFO(sentence.words);
    const Problem problem = testing::constrained_problem(
        "int n, int[] A, String S, String[] G, String T, String U", {sentence.words + "."});
    const Constraints constraints = testing::understood(problem);
    Arguments args =
        testing::arguments_for(problem, R"(0, {0, 0, 0, 0}, "", {"", "", "", ""}, "aabb", "ab")");
    for (int trial = 0; trial < 20; ++trial) {
        World world;
        for (std::size_t at = 0; at < world.size(); ++at) {
            world[at] = static_cast<int>(random.below(std::size(texts_by_value)));
            args[at == 0 ? 0 : 1].integers()[at == 0 ? 0 : at - 1] = world[at];
            args[at == 0 ? 2 : 3].strings()[at == 0 ? 0 : at - 1] = texts_by_value[world[at]];
        }
        INFO(testing::one_line(args));
        REQUIRE(constraints.allow(args) == sentence.holds(world));
    }
}

bool has_head(const Syntax& tree, std::string_view head) {
    return tree.head == head || std::any_of(tree.parts.begin(), tree.parts.end(),
                                            [&](const Syntax& part) { return has_head(part, head); });
}

}  // namespace

TEST_CASE("negation, quantifiers and conditionals work with every predicate") {
    Random random(12);
    const std::vector<Verb> verbs = all_verbs();
    for (const Verb& verb : verbs) {
        for (const bool is_denied : {false, true}) {
            for (const Clause& clause : clauses_with(verb, is_denied)) check_against_naive(clause, random);
            const Clause mine = clauses_with(verb, is_denied)[random.below(6)];
            const std::vector<Clause> others = clauses_with(random.among(verbs), false);
            const Clause& other = others[random.below(6)];
            check_against_naive(connected(mine, other, random.below(3)), random);
        }
    }
}

TEST_CASE("that test has a verb for every predicate of one value") {
    // The connectives; and those that only an assertion can hold, as they settle a form or need its examples.
    std::set<std::string_view> covered = {"true",   "absent",       "not-any",    "denied",
                                          "digits", "all-distinct", "each-value", "bits"};
    for (const Verb& verb : all_verbs()) {
        const std::vector<Syntax> trees = parse(english(), tokens_of("X will " + verb.words));
        if (std::any_of(trees.begin(), trees.end(),
                        [&](const Syntax& tree) { return has_head(tree, verb.head); }))
            covered.insert(verb.head);
    }
    for (const auto& part : {predicate_heads, tally_heads}) {
        for (Head head : part) {
            while (std::holds_alternative<AsPredicate>(head.role) && !head.names.empty()) {
                const std::string_view name = split_off(head.names, " ");
                CHECK_MESSAGE(covered.contains(name), name);
            }
        }
    }
}

}  // namespace tckit::grammar
