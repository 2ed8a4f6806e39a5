#include "hunt/habits/habits.h"

#include "hunt/grammar/testing.h"
#include "hunt/inputs/generator.h"

using namespace tckit;
using namespace tckit::habits;
using namespace tckit::inputs;
using namespace tckit::testing;

namespace {

struct Habit {
    const char* parameters;
    std::vector<std::string> sentences;  // the last is not understood
    std::vector<const char*> known;
    const char* keeps;
    const char* breaks;
};

void check_habit(const Habit& habit) {
    INFO(habit.sentences.back());
    const Problem problem = constrained_problem(habit.parameters, habit.sentences);
    const grammar::Constraints plain(problem);
    REQUIRE_FALSE(plain.sentences().back().understood);
    std::vector<Arguments> known;
    known.reserve(habit.known.size());
    for (const char* text : habit.known) known.push_back(arguments_for(problem, text));
    const grammar::Constraints learnt = with_habits(problem, plain, known);
    for (const Arguments& args : known) CHECK(learnt.allow(args));
    CHECK(learnt.allow(arguments_for(problem, habit.keeps)));
    CHECK(plain.allow(arguments_for(problem, habit.breaks)));
    CHECK_FALSE(learnt.allow(arguments_for(problem, habit.breaks)));
    CHECK(learnt.allow(Generator(learnt, 1).fresh(0.5).value()));
}

}  // namespace

// clang-format off
TEST_CASE("habits of numbers") {
    const std::string ranges = "A and B will contain between 1 and 9 elements, each between 0 and 20.";
    for (const Habit& habit : std::vector<Habit>{
        {"int[] A, int[] B", {ranges, "A and B tell of one fleet."},
         {"{1, 3}, {4, 2}", "{5, 2, 2}, {1, 9, 3}"}, "{7}, {7}", "{7}, {7, 8}"},
        {"int[] A, int[] B", {ranges, "The ships of A come in the order of their age."},
         {"{1, 3, 4}, {4}", "{2, 9}, {1, 9, 3}"}, "{0, 20}, {1}", "{20, 0}, {1}"},
        {"int[] A, int[] B", {ranges, "The shares in A add up, as the law demands, to 20."},
         {"{5, 15}, {4}", "{20}, {1, 9}", "{9, 2, 9}, {1}"}, "{1, 19}, {1}", "{1, 18}, {1}"},
        {"int[] A, int[] B", {ranges, "Lunch i lasts from A[i] for B[i] minutes, and lunches never overlap."},
         {"{0, 9}, {9, 4}", "{12, 1, 7}, {8, 3, 2}"}, "{0, 5}, {5, 6}", "{0, 5}, {6, 7}"},
    }) check_habit(habit);
}

TEST_CASE("habits of strings") {
    const std::string sizes = "S will contain between 1 and 9 elements.";
    const std::string unread = "S will be formatted as the king decreed.";
    for (const Habit& habit : std::vector<Habit>{
        {"String[] S", {sizes, unread}, {R"({"1:20", "9:5"})", R"({"4:7"})"}, R"({"2:6"})", R"({"2 6"})"},
        {"String[] S", {sizes, unread}, {R"({"STOP", "GO 2 OR 5", "STOP"})", R"({"GO 4 OR 1", "GO 3 OR 3", "STOP"})"},
         R"({"GO 1 OR 2"})", R"({"STOP 1"})"},
        {"String[] S", {sizes, unread}, {R"({"red", "green"})", R"({"red", "blue"})"}, R"({"blue"})", R"({"reed"})"},
        {"String S", {"S will be a Roman numeral in its usual form."}, {R"("MCMXCIV")", R"("DL")"}, R"("CD")", R"("CA")"},
        {"String[] S", {sizes, "S will contain only '.' and 'K'.", "The 'K' in S is exactly where the one king stands."},
         {R"({"K.", ".."})", R"({"...", "..K"})", R"({".K."})"}, R"({".K"})", R"({"KK"})"},
    }) check_habit(habit);
}
// clang-format on

TEST_CASE("nothing is assumed of a parameter that no unread sentence concerns") {
    const Problem problem = constrained_problem(
        "int[] A, int n",
        {"A will contain between 1 and 9 elements, each between 1 and 99.", "n will be a lucky year."});
    const grammar::Constraints learnt = with_habits(problem, grammar::Constraints(problem),
                                                    {arguments_for(problem, "{1, 2, 3, 4, 5, 6}, 7")});
    CHECK(learnt.allow(arguments_for(problem, "{9, 9, 1}, 7")));
}

TEST_CASE("the story adds to a vocabulary, whose letters then show no habits") {
    Problem problem =
        constrained_problem("String[] orders", {"orders will hold only what the pilot may say."});
    problem.description = R"(The pilot says "LEFT", "RIGHT" or "UNDO".)";
    const grammar::Constraints learnt = with_habits(problem, grammar::Constraints(problem),
                                                    {arguments_for(problem, R"({"RIGHT", "RIGHT", "LEFT"})"),
                                                     arguments_for(problem, R"({"LEFT", "LEFT"})")});
    CHECK(learnt.allow(arguments_for(problem, R"({"LEFT", "UNDO"})")));
    CHECK_FALSE(learnt.allow(arguments_for(problem, R"({"LEFT", "LIFT"})")));
}
