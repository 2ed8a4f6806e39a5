#include <doctest/doctest.h>

#include <algorithm>
#include <functional>
#include <set>

#include "hunt/edits/editor.h"
#include "hunt/grammar/testing.h"
#include "hunt/inputs/seen.h"
#include "problem/literal_writer.h"
#include "statement/statement.h"
#include "testing/kit.h"

namespace tckit::edits {

namespace {

using Trait = std::function<bool(const Arguments&)>;

Problem problem_of(const testing::Statement& statement) {
    return read_statement("statement", statement.text());
}

// How many different inputs have the trait, of 2,000. The source is told `answer` of each, if that is given.
int times_met(const testing::Statement& statement, const Trait& trait, const Trait& answer = nullptr) {
    const Problem problem = problem_of(statement);
    const grammar::Constraints constraints(problem);
    const auto source = blended_source(problem, {constraints, std::nullopt, problem.examples, 1});
    Seen seen;
    int met = 0;
    for (int turn = 0; turn < 2000; ++turn) {
        const double scale = turn % 100 / 99.0;
        const std::optional<Arguments> args = source->next(scale);
        if (!args || !seen.insert(*args)) continue;
        if (!constraints.allow(*args)) FAIL("illegal: ", json_of(*args));
        met += trait(*args) ? 1 : 0;
        Value told({Scalar::Int});
        told.integers() = {answer && answer(*args) ? 1 : 0};
        source->tell(*args, {scale, told});
    }
    return met;
}

const testing::Statement two_words = {"Words",
                                      "int of(String a, String b)",
                                      {},
                                      {"a and b will each contain between 9 and 30 characters, inclusive.",
                                       "Each character of a and b will be a lowercase letter ('a'-'z')."},
                                      "The frog's calls are \"ribbit\" and \"croak\"."};

bool is_varied(const std::string& word) {
    return std::count(word.begin(), word.end(), word[0]) * 3 < std::ssize(word);
}

}  // namespace

TEST_CASE("a story gives its quoted words and its numbers") {
    Problem problem;
    problem.description = "It's Ann's \"big top\", or 'x', or “y”, in 1,2,3 of 12,000 ways, modulo 10^9 + 7.";
    problem.notes = {"A nail of 5 is not \"big top\" or \"\". 10^99 is large."};
    const Story story(problem);
    CHECK(story.words == std::vector<std::string>{"big top", "x", "y"});
    CHECK(story.numbers == std::vector<Wide>{2, 3, 12000, 1000000007, 5});
}

TEST_CASE("sources build strings from the story's words, and from each other") {
    CHECK(times_met(two_words, [](const Arguments& args) {
              std::string_view rest = args[0].strings()[0];
              while (rest.starts_with("ribbit") || rest.starts_with("croak"))
                  rest.remove_prefix(rest[0] == 'r' ? 6 : 5);
              return rest.empty();
          }) >= 10);
    CHECK(times_met(two_words, [](const Arguments& args) {
              const std::string& a = args[0].strings()[0];
              const std::string& b = args[1].strings()[0];
              return is_varied(a) && a != b && a.size() == b.size() && contains(a + a, b);
          }) >= 10);
}

TEST_CASE("sources give words that are all pieces of a text, and a word that winds through a grid") {
    const testing::Statement statement = {
        "Seek",
        "int of(String[] grid, String[] words)",
        {},
        {"grid will contain exactly 2 elements.", "Each element of grid will contain exactly 20 characters.",
         "words will contain exactly 4 elements.",
         "Each element of words will contain between 2 and 8 characters, inclusive.",
         "Each character of grid and words will be a lowercase letter ('a'-'z')."}};
    const auto count_words = [](const Arguments& args, const auto& is_kept) {
        const Value::Strings &grid = args[0].strings(), &words = args[1].strings();
        const bool is_rich = std::set(grid[0].begin(), grid[0].end()).size() > 9;
        int count = 0;
        for (const std::string& word : std::set(words.begin(), words.end()))
            count += is_kept(grid, word) ? 1 : 0;
        return is_rich ? count : 0;
    };
    const auto is_piece = [](const auto& grid, const std::string& word) {
        return contains(grid[0] + " " + grid[1], word);
    };
    const auto turns_down = [](const auto& grid, const std::string& word) {
        for (std::size_t at = 0; at + 2 < grid[0].size(); ++at)
            if (contains(word, grid[0].substr(at, 2) + grid[1].substr(at + 1, 2))) return true;
        return false;
    };
    CHECK(times_met(statement, [&](const Arguments& args) { return count_words(args, is_piece) >= 3; }) >= 3);
    CHECK(times_met(statement, [&](const Arguments& args) { return count_words(args, turns_down) >= 1; }) >=
          3);
}

TEST_CASE("sources give a text that is made of a dictionary's words") {
    const testing::Statement statement = {
        "Spell",
        "int of(String text, String[] words)",
        {},
        {"text will contain between 1 and 50 lowercase letters.",
         "words will contain between 2 and 5 elements.",
         "Each element of words will contain between 4 and 9 lowercase letters."}};
    CHECK(times_met(statement, [](const Arguments& args) {
              const std::string& text = args[0].strings()[0];
              const auto& words = args[1].strings();
              return is_varied(text) && words[0] != words[1] && contains(text, words[0]) &&
                     contains(text, words[1]);
          }) >= 5);
}

TEST_CASE("sources give products that wrap round to something small") {
    const testing::Statement statement = {
        "Area", "int of(int w, int h)", {}, {"w and h will each be between 1 and 1,000,000, inclusive."}};
    CHECK(times_met(statement, [](const Arguments& args) {
              const std::int64_t area = args[0].integers()[0] * args[1].integers()[0];
              return area > INT32_MAX && area % (std::int64_t{1} << 32) < 1000;
          }) >= 10);
}

TEST_CASE("every edit changes some input, into one that can be written") {
    Problem problem;
    problem.description = R"(Say "cab".)";
    problem.signature.site = &leetcode;
    problem.signature.params = {{"a", {Scalar::Int, 2}},
                                {"n", {Scalar::Long}},
                                {"s", {Scalar::String, 1}},
                                {"d", {Scalar::Double}},
                                {"root", {Scalar::TreeNode}}};
    for (const char* text :
         {"[[3,1000000,70],[5,9000000]]\n123456\n[\"abc\",\"cba\",\"bbc\"]\n0.5\n[1,2,3,null,4]",
          "[[4]]\n4\n[\"a\"]\n0.25\n[]"})
        problem.examples.push_back({"", testing::arguments_for(problem, text), std::nullopt, ""});
    const Constraints constraints(problem);
    const Domain domain(constraints.book());
    const Story story(problem);
    const Arguments& parent = problem.examples[0].args;
    Random random(1);
    for (const auto table : {order_edits, number_edits, text_edits}) {
        for (const Edit& edit : table()) {
            std::set<std::string> children = {json_of(parent)};
            for (int turn = 0; turn < 60; ++turn) {
                Bench bench = {input_from(domain.book().formats, parent), problem.examples[1].args, domain,
                               story, random};
                edit.apply(bench, bench.pick(edit.suits).value());
                children.insert(json_of(arguments_from(problem.signature, bench.input)));
            }
            INFO(edit.name);
            CHECK(children.size() > 1);
        }
    }
}

TEST_CASE("inputs with a rare answer are bred from") {
    const Trait are_anagrams = [](const Arguments& args) {
        const std::string& a = args[0].strings()[0];
        const std::string& b = args[1].strings()[0];
        return is_varied(a) && std::is_permutation(a.begin(), a.end(), b.begin(), b.end());
    };
    CHECK(times_met(two_words, are_anagrams, are_anagrams) * 2 > times_met(two_words, are_anagrams) * 3);
}

TEST_CASE("a climb reaches a slowest input that chance would not give, though some times are far off") {
    const Problem problem = problem_of(
        {"Slow",
         "int of(int[] a)",
         {},
         {"a will contain exactly 12 elements.", "Each element of a will be between 1 and 4, inclusive."}});
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        const auto source =
            blended_source(problem, {grammar::Constraints(problem), std::nullopt, {}, seed, true});
        Seen seen;
        int right = 0;
        for (int turn = 0; turn < 5000 && right < 12; ++turn) {
            const std::optional<Arguments> args = source->next(largest_scale);
            if (!args || !seen.insert(*args)) continue;
            right = 0;
            for (std::size_t at = 0; at < 12; ++at)
                right += (*args)[0].integers()[at] == int(at % 3) + 1 ? 1 : 0;
            source->tell(*args, {largest_scale, std::nullopt, right * (turn % 500 == 0 ? 3.0 : 1.0)});
        }
        CAPTURE(seed);
        CHECK(right == 12);
    }
}

TEST_CASE("edits keep to what has been seen where no sentence sets a bound") {
    const testing::Statement statement = {"Free",
                                          "int of(int n, long[] a, double[] d, char c, String[] s)",
                                          {"5\n{1, 2}\n{0.5}\n'x'\n{\"x1\", \"\"}\nReturns: 1"},
                                          {},
                                          "Mind 1,000,000,007 and \"#\"."};
    CHECK(times_met(statement, [](const Arguments& args) {
              return args[0].integers()[0] < 0 || args[0].integers()[0] > 1000 || args[1].size() > 100 ||
                     args[3].strings()[0].size() != 1 || contains(literal(args[4]), "#");
          }) == 0);
}

TEST_CASE("what has been seen is told apart by where its items end") {
    Seen seen;
    const auto is_new = [&](Value::Strings first, Value::Strings second) {
        Arguments args(2, Value({Scalar::String, 1}));
        args[0].strings() = std::move(first);
        args[1].strings() = std::move(second);
        return seen.insert(args);
    };
    CHECK(is_new({"ab"}, {}));
    CHECK(is_new({"a", "b"}, {}));
    CHECK(is_new({"a"}, {"b"}));
    CHECK(is_new({}, {"ab"}));
    CHECK(is_new({"ab", ""}, {}));
    CHECK_FALSE(is_new({"a"}, {"b"}));
}

}  // namespace tckit::edits
