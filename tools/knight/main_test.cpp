// build/knight, run as a user runs it.
#include <doctest/doctest.h>
#include <fcntl.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <iterator>
#include <sstream>

#include "base/file.h"
#include "knight/tour_checker.h"
#include "testing/run.h"

using namespace tckit::testing;

namespace {

using Words = std::vector<std::string>;

const std::string example_0 =
    "........\n.*.*....\n.*......\n..K...*.\n*...*...\n...*....\n...*.*..\n........\n";

Finished run_knight(Words words, const std::string& input = "") {
    words.insert(words.begin(), built_path("knight"));
    return run({.words = words, .input = input});
}

std::string fault_in_printed(const Finished& finished, const tour_checker::Claim& claim) {
    if (finished.status != 0 || !finished.err.empty()) return "failed: " + finished.err;
    std::istringstream numbers(finished.out);
    return tour_checker::fault(claim, {std::istream_iterator<std::uint32_t>(numbers), {}});
}

void check_refusal(const Finished& finished, int status, const std::string& message) {
    INFO(message, " in ", finished.err);
    CHECK(finished.status == status);
    CHECK(finished.out == "");
    CHECK(contains(finished.err, message));
}

}  // namespace

TEST_CASE("knight tour prints steps three characters wide, or as wide as keeps them apart") {
    CHECK(run_knight({"tour", "--size", "1", "--start", "0,0"}).out == "  1\n");
    CHECK(run_knight({"tour", "--size", "9x11", "--start", "0,0"}).out.find('\n') == 11 * 3);
    CHECK(run_knight({"tour", "--size", "10", "--start", "0,0"}).out.find('\n') == 10 * 4);

    const Finished large = run_knight({"tour", "--size=150x201", "--start=77,3", "--closed"});
    CHECK(large.out.size() == 150 * (201 * 6 + 1));
    CHECK(fault_in_printed(large, {150, 201, 77, 3, true}) == "");
}

TEST_CASE("knight tour reads the start from stdin, with no prompt in a pipe") {
    const Finished by_flag = run_knight({"tour", "--start", "2,5"});
    CHECK(fault_in_printed(by_flag, {8, 8, 2, 5}) == "");
    for (const char* input : {"2 5", "2\n5\n", " 2\r\n5\r\n", "2,5\n", "2, 5\n", "+2 05"}) {
        const Finished by_stdin = run_knight({"tour"}, input);
        CHECK(by_stdin.out == by_flag.out);
        CHECK(by_stdin.err == "");
    }
}

TEST_CASE("knight tour asks for the start on a terminal") {
    const int keyboard = posix_openpt(O_RDWR | O_NOCTTY);
    REQUIRE((keyboard >= 0 && grantpt(keyboard) == 0 && unlockpt(keyboard) == 0));
    const int terminal = open(ptsname(keyboard), O_RDWR | O_NOCTTY);  // holds what is typed ahead
    REQUIRE(write(keyboard, "2\n5\n", 4) == 4);
    const Finished asked =
        run({{"sh", "-c", R"("$0" tour --size 6x9 < "$1")", built_path("knight"), ptsname(keyboard)}});
    close(terminal);
    close(keyboard);
    CHECK(asked.status == 0);
    CHECK(asked.err == "Start row (0 to 5): Start column (0 to 8): ");
}

TEST_CASE("where no tour starts, knight says why and exits 1") {
    for (const char* start : {"8 0", "0 8", "-1 0", "0 99999999999999999999"})
        check_refusal(run_knight({"tour"}, start), 1, "off the board, which runs from (0,0) to (7,7)");
    const auto on = [](const char* size, const char* start) {
        return run_knight({"tour", "--size", size, "--start", start});
    };
    check_refusal(on("9999", "0,1"), 1,
                  "knight: no tour of 9999x9999 starts at (0,1): each jump changes colour");
    check_refusal(on("4x200", "1,0"), 1, "with 4 rows");
    check_refusal(on("200x4", "0,2"), 1, "with 4 columns");
    check_refusal(on("2x50", "0,0"), 1, "two cells wide");
    check_refusal(on("3x7", "1,3"), 1, "exhaustive search");
    check_refusal(run_knight({"tour", "--size", "3x8", "--closed"}, "0 0"), 1, "no closed tour of 3x8: ");
}

TEST_CASE("bad usage of knight is exit 2, with the cause") {
    const std::pair<Words, const char*> mistakes[] = {
        {{}, "Usage: knight"},
        {{"ride\x1b[2J"}, "walk or tour, not `ride\\x1b[2J`"},
        {{"tour", "--explain"}, "tour has no flag --explain"},
        {{"walk", "-xy"}, "walk has no flag -x"},
        {{"tour", "--size"}, "--size needs a value"},
        {{"walk", "--svg="}, "--svg needs a value"},
        {{"tour", "--closed=yes"}, "--closed takes no value"},
        {{"tour", "8"}, "takes only flags, not `8`"},
        {{"tour", "--size", "0"}, "--size takes N or RxC"},
        {{"tour", "--size", "8x"}, "--size takes N or RxC"},
        {{"tour", "--size", "8x8x8"}, "--size takes N or RxC"},
        {{"tour", "--size", "10000x10001"}, "limit of 100000000 cells"},
        {{"tour", "--size", "4294967304"}, "limit of 100000000 cells"},
        {{"tour", "--size", "501", "--svg", "large.svg"}, "at most 250000 cells"},
        {{"tour", "--size", "3x5001", "--svg", "long.svg"}, "5000 a side"},
        {{"tour", "--start", "3"}, "--start takes a row and a column"},
        {{"tour"}, "stdin: expected the start's row"},
        {{"walk", "--case"}, "--case needs a value"},
        {{"walk", "a", "b"}, "one file, not 2"},
        {{"walk", "no-such-board"}, "no-such-board: No such file"},
    };
    for (const auto& [words, message] : mistakes) check_refusal(run_knight(words), 2, message);
    check_refusal(run_knight({"tour"}, "3\n"), 2, "expected the start's column");
    check_refusal(run_knight({"tour"}, "3 4.5"), 2, "column must be a whole number, not `4.5`");
}

TEST_CASE("knight gives its help and its version") {
    CHECK(run_knight({"--version"}).out.starts_with("knight 1."));
    for (const Words& words : {Words{"--help"}, {"walk", "-h"}, {"tour", "--help"}}) {
        const Finished help = run_knight(words);
        CHECK(help.status == 0);
        CHECK(contains(help.out, "Examples:"));
    }
}

TEST_CASE("knight reports output that it cannot write") {
    const Finished closed = run({{"sh", "-c", R"("$0" tour --start 0,0 >&-)", built_path("knight")}});
    check_refusal(closed, 2, "cannot write to standard output");
}

TEST_CASE("knight walk reads a file or stdin") {
    const Finished json = run_knight({"walk", source_path("cases/KnightsTour/tie-row.txt"), "--json"});
    CHECK(json.out == "{\"path\": [[3, 3], [2, 5], [0, 6]]}\n");
    CHECK(run_knight({"walk"}, example_0).out.ends_with("\n39 visited, 9 blocked (*), 16 not reached (.)\n"));
    CHECK(contains(run_knight({"walk", "-", "--explain"}, example_0).out, "(2,0) 3   (2,4) 6   (5,1) 4\n"));
    check_refusal(run_knight({"walk"}, "K.......\n"), 2, "knight: stdin");
}

TEST_CASE("docs/walk.svg is what knight draws for example 0") {
    const Scratch scratch;
    const std::string statement = source_path("cases/KnightsTour/statement.txt");
    REQUIRE(run_knight({"walk", statement, "--case", "0", "--svg", scratch.path("walk.svg")}).status == 0);
    INFO("draw it again with the command in docs/knight.md");
    CHECK((scratch.read("walk.svg") == tckit::read_file(source_path("docs/walk.svg"))));
}

TEST_CASE("--svg replaces knight's own drawings, and nothing of the user's") {
    const Scratch scratch;
    const auto draw = [&](const char* name, const char* start) {
        return run_knight({"tour", "--start", start, "--svg", scratch.path(name)});
    };
    scratch.write("tour.svg", "");
    CHECK(draw("tour.svg", "0,0").status == 0);
    CHECK(draw("tour.svg", "4,4").status == 0);
    CHECK(contains(scratch.read("tour.svg"), ">start (4,4)<"));

    std::string edited = scratch.read("tour.svg");
    edited.replace(edited.find("white"), 5, "ivory");
    for (const std::string& work : {edited, example_0}) {
        scratch.write("mine", work);
        check_refusal(draw("mine", "0,0"), 2, "mine exists and is not a drawing as knight left it");
        CHECK(scratch.read("mine") == work);
    }

    std::filesystem::create_symlink("tour.svg", scratch.path("link"));
    check_refusal(draw("link", "0,0"), 2, "link exists");
    check_refusal(draw("missing/tour.svg", "0,0"), 2, "cannot write");
}
