#include "knight/board.h"

#include <algorithm>
#include <filesystem>
#include <optional>

#include "base/scan.h"
#include "markup/document.h"
#include "problem/literal_reader.h"
#include "statement/case_file.h"
#include "statement/statement.h"

namespace knight {
namespace {

namespace scan = tckit::scan;

// A row as the user wrote it, and where in the document its first cell is.
struct WrittenRow {
    std::string_view cells;
    const char* place = nullptr;
    bool is_verbatim = true;  // if not, `place` is only near

    const char* place_of(std::size_t column) const { return is_verbatim ? place + column : place; }
};

const tckit::Signature& problem_signature() {
    static const tckit::Signature signature = {
        "KnightsTour", "visitedPositions", {{"board", {tckit::Scalar::String, 1}}}, {tckit::Scalar::Int}};
    return signature;
}

// A brace with a quote after it. Either alone may be a slip in a plain row.
bool holds_an_array(std::string_view text) {
    while (tckit::skip_space(text, tckit::Dialect::CaseFile), !text.empty()) {
        const bool opens = scan::is_one_of(scan::peek_mark(scan::take_character(text)), "{[");
        tckit::skip_space(text, tckit::Dialect::CaseFile);
        if (opens && scan::is_one_of(scan::peek_mark(text), "\"'}]")) return true;
    }
    return false;
}

bool is_statement(const std::string& name, std::string_view text) {
    return std::filesystem::path(name).stem() == "statement" ||
           !scan::find_phrase(text, "method signature").empty();
}

// A comment needs a space after its #, which many would write for a blocked cell.
std::vector<WrittenRow> plain_rows(std::string_view text) {
    std::vector<WrittenRow> rows;
    while (!text.empty() && std::ssize(rows) <= chessboard.rows) {
        const std::string_view line = scan::trim(scan::take_line(text));
        if (!line.empty() && line != "#" && !line.starts_with("# ")) rows.push_back({line, line.data()});
    }
    return rows;
}

// A case keeps its values and its line but not their places, so each row is looked up from there.
std::vector<WrittenRow> rows_of_case(std::string_view text, const tckit::Case& one) {
    for (std::size_t line = 1; line < one.line; ++line) scan::take_line(text);
    std::vector<WrittenRow> rows;
    for (const std::string& cells : one.args.front().strings()) {
        const std::size_t found = text.find(cells);
        if (found != scan::npos) text.remove_prefix(found);
        rows.push_back({cells, text.data(), found != scan::npos});
        if (found != scan::npos) text.remove_prefix(cells.size());
        if (std::ssize(rows) > chessboard.rows) break;
    }
    return rows;
}

std::vector<tckit::Case> examples_of(const tckit::Document& document, tckit::Problem problem) {
    if (problem.signature != problem_signature())
        throw document.error("expected the statement of KnightsTour, found " + problem.signature.class_name +
                             " with " + tckit::cpp_declaration(problem.signature));
    if (problem.examples.empty()) throw document.error("this statement has no example");
    return std::move(problem.examples);
}

const tckit::Case& pick_case(const tckit::Document& document, const std::vector<tckit::Case>& cases,
                             const std::string& wanted) {
    if (wanted.empty() && cases.size() == 1) return cases.front();
    const auto picked = std::find_if(cases.begin(), cases.end(), [&](const tckit::Case& one) {
        return one.name == wanted || one.name.ends_with(" " + wanted);
    });
    if (picked != cases.end()) return *picked;

    std::string held = tckit::cited(cases.front().name);
    if (cases.size() > 1) held += " to " + tckit::cited(cases.back().name);
    throw document.error(wanted.empty() ? "holds the cases " + held + "; pick one with --case NUMBER"
                                        : "no case " + tckit::cited(wanted) + "; the file holds " + held);
}

std::string row_and_column(std::size_t row, std::size_t column) {
    return "row " + std::to_string(row) + ", column " + std::to_string(column);
}

void check_row(const tckit::Document& document, std::size_t row, const WrittenRow& written) {
    if (const std::size_t column = written.cells.find_first_not_of(".*K"); column != scan::npos) {
        std::string_view rest = written.cells.substr(column);
        const std::string found =
            scan::is_space(rest.front()) ? "white space" : tckit::cited(scan::take_character(rest));
        throw document.error_at(written.place_of(column),
                                row_and_column(row, column) + ": expected `.`, `*` or `K`, found " + found);
    }
    if (const std::size_t cells = written.cells.size(); cells != chessboard.columns)
        throw document.error_at(
            written.place_of(std::min<std::size_t>(cells, chessboard.columns)),
            "row " + std::to_string(row) + ": expected 8 cells, found " + std::to_string(cells));
}

Board checked_board(const tckit::Document& document, const std::vector<WrittenRow>& rows) {
    if (rows.empty()) throw document.error("expected a board of 8 rows, found none");
    Board board;
    std::optional<std::string> knight;
    for (const WrittenRow& written : rows) {
        const std::size_t row = board.size();
        if (row == chessboard.rows) throw document.error_at(written.place, "expected 8 rows, found a ninth");
        check_row(document, row, written);
        for (std::size_t column = 0; column < written.cells.size(); ++column) {
            if (written.cells[column] != 'K') continue;
            const std::string here = row_and_column(row, column);
            if (knight)
                throw document.error_at(written.place_of(column),
                                        here + ": a second K; the first is at " + *knight);
            knight = here;
        }
        board.emplace_back(written.cells);
    }
    if (board.size() != chessboard.rows)
        throw document.error_at(rows.back().place_of(chessboard.columns),
                                "expected 8 rows, found " + std::to_string(board.size()));
    if (!knight) throw document.error_at(rows.front().place, "this board has no K to mark the start");
    return board;
}

}  // namespace

Board read_board(const std::string& name, std::string_view bytes, const std::string& wanted) {
    const tckit::Document document(name, bytes);
    if (!holds_an_array(document.text())) {
        if (!wanted.empty()) throw document.error("--case picks a case, and this file holds plain rows");
        return checked_board(document, plain_rows(document.text()));
    }
    const std::vector<tckit::Case> cases = is_statement(name, document.text())
                                               ? examples_of(document, tckit::read_statement(name, bytes))
                                               : tckit::read_cases(name, bytes, problem_signature());
    return checked_board(document, rows_of_case(document.text(), pick_case(document, cases, wanted)));
}

}  // namespace knight
