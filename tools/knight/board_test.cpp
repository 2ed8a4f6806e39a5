#include "knight/board.h"

#include <doctest/doctest.h>

#include "base/error.h"
#include "base/file.h"
#include "testing/scratch.h"

using namespace knight;

namespace {

const Board two_blocks = {"........", ".*......", "........", "..K.....",
                          "........", "........", "......*.", "........"};

std::string rows_between(const Board& board, const std::string& before, const std::string& after) {
    std::string text;
    for (const std::string& row : board) text.append(before).append(row).append(after);
    return text;
}

std::string as_plain_rows(const Board& board) {
    return rows_between(board, "", "\n");
}

std::string as_a_case(const Board& board) {
    return "{\n" + rows_between(board, "  \"", "\",\n") + "}\nReturns: 1\n";
}

Board with_row(std::size_t row, const std::string& cells) {
    Board board = two_blocks;
    board[row] = cells;
    return board;
}

// The first line of the error, without the excerpt below it.
std::string board_fault(const std::string& text, const std::string& wanted = "") {
    try {
        read_board("b.txt", text, wanted);
    } catch (const tckit::Error& error) {
        const std::string message = error.what();
        return message.substr(0, message.find('\n'));
    }
    return "";
}

}  // namespace

TEST_CASE("a board is read as plain rows or as a case, however it was saved") {
    const std::string one_line = rows_between(two_blocks, "\"", "\", ");
    for (const std::string& text : {
             as_plain_rows(two_blocks),
             "\xEF\xBB\xBF" + rows_between(two_blocks, "", "\r\n"),
             "# Not {\"a case\"}\n\n" + rows_between(two_blocks, "\t", "  \n\n"),
             as_a_case(two_blocks),
             "A title\n\n3)\n" + as_a_case(two_blocks) + "A remark about it.\n",
             "board = [" + one_line + "]",
             "{" + rows_between(two_blocks, "“", "”,") + "}",
         }) {
        INFO(text);
        CHECK(read_board("b.txt", text) == two_blocks);
    }
}

TEST_CASE("a wrong cell is named by its row and column, and by its place in the file") {
    CHECK(board_fault(as_plain_rows(with_row(4, "..x....."))) ==
          "b.txt:5:3: row 4, column 2: expected `.`, `*` or `K`, found `x`");
    CHECK(board_fault(as_a_case(with_row(4, "..é....."))) ==
          "b.txt:6:6: row 4, column 2: expected `.`, `*` or `K`, found `é`");
    CHECK(board_fault(as_plain_rows(with_row(5, ".......K"))) ==
          "b.txt:6:8: row 5, column 7: a second K; the first is at row 3, column 2");
    CHECK(board_fault(as_plain_rows(with_row(0, "#......."))).starts_with("b.txt:1:1: row 0, column 0: "));
    CHECK(board_fault(as_plain_rows(with_row(0, "{......."))).ends_with("found `{`"));
    CHECK(board_fault(as_plain_rows(with_row(0, ". . . . "))).ends_with("found white space"));
    CHECK(board_fault(as_plain_rows(with_row(0, "\x1b[2J...."))).ends_with("found `\\x1b`"));
    CHECK(tckit::testing::contains(board_fault(as_a_case(with_row(7, R"(...\"....)"))), "row 7, column 3: "));
}

TEST_CASE("a board of the wrong size, or with no knight, is refused") {
    CHECK(board_fault(as_plain_rows(with_row(2, "......."))) ==
          "b.txt:3:8: row 2: expected 8 cells, found 7");
    CHECK(board_fault(as_a_case(with_row(2, "........."))) == "b.txt:4:12: row 2: expected 8 cells, found 9");
    CHECK(board_fault(as_plain_rows({two_blocks.begin(), two_blocks.end() - 1})) ==
          "b.txt:7:9: expected 8 rows, found 7");
    CHECK(board_fault(as_plain_rows(two_blocks) + "........") == "b.txt:9:1: expected 8 rows, found a ninth");
    CHECK(board_fault(as_a_case(with_row(3, "........"))) ==
          "b.txt:2:4: this board has no K to mark the start");
    for (const char* nothing : {"", "\n\n", "{}"})
        CHECK(board_fault(nothing) == "b.txt: expected a board of 8 rows, found none");
}

TEST_CASE("of several cases, one is picked by its name or number") {
    const Board other = with_row(0, "********");
    const std::string text = "4)\n" + as_a_case(other) + "14)\n" + as_a_case(two_blocks);
    CHECK(read_board("b.txt", text, "4") == other);
    CHECK(read_board("b.txt", text, "b 14") == two_blocks);
    CHECK(board_fault(text) == "b.txt: holds the cases `b 4` to `b 14`; pick one with --case NUMBER");
    CHECK(board_fault(text, "1") == "b.txt: no case `1`; the file holds `b 4` to `b 14`");
    CHECK(board_fault(as_plain_rows(other), "0").ends_with("this file holds plain rows"));
}

TEST_CASE("a statement gives its examples, if it is the statement of KnightsTour") {
    std::string text = tckit::read_file(tckit::testing::source_path("cases/KnightsTour/statement.txt"));
    CHECK(read_board("statement.txt", text, "example 2").back() == "****K***");
    CHECK(read_board("stdin", text, "1").front() == "K.......");
    text.replace(text.find("KnightsTour"), 7, "Bishops");
    CHECK_THROWS_WITH(read_board("statement.txt", text, "2"), doctest::Contains("found BishopsTour"));
}
