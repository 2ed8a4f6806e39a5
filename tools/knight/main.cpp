#include <unistd.h>

#include <cstdio>
#include <new>

#include "base/error.h"
#include "base/escape.h"
#include "base/file.h"
#include "base/version.h"
#include "cli/command_line.h"
#include "knight/arguments.h"
#include "knight/board.h"
#include "knight/drawing.h"
#include "knight/output.h"
#include "knight/tour.h"
#include "knight/walk_report.h"
#include "markup/document.h"

namespace knight {
namespace {

constexpr int exit_ok = 0;
constexpr int exit_no = 1;
constexpr int exit_trouble = 2;

constexpr const char* help = R"(Usage: knight walk [FILE] [--case NAME] [--explain] [--svg FILE] [--json]
       knight tour [--size N|RxC] [--start R,C] [--closed] [--svg FILE]

walk shows the greedy walk of solution/KnightsTour.cpp. The board comes from FILE or
stdin: eight rows of '.', '*' and one 'K', plain or in a case file or the statement.
  --case NAME    which case of a file or example of a statement, by name or number
  --explain      for each step, the candidates and why one won
  --json         the path as JSON

tour finds a path over every cell of an empty board, or says why there is none.
  --size N|RxC   rows and columns: 8x8 by default, 100 million cells at most
  --start R,C    row and column, from 0; without it they are read from stdin
  --closed       end a jump away from the start

Both:
  --svg FILE     also draw the board and the path, up to 250,000 cells and 5,000 a side
  -h, --help     this text; knight --version gives the version

Examples:
  knight walk cases/KnightsTour/statement.txt --case 0 --svg walk.svg
  knight walk cases/KnightsTour/tie-row.txt --explain
  knight tour --start 3,3
  knight tour --size 3x200 --start 1,7 --closed --svg tour.svg
  echo 0 0 | knight tour --size 1000 > tour.txt

Exit codes: 0 done, 1 no tour starts there, 2 bad usage or input, or a failed write.
)";

int show(const std::string& text) {
    print(text);
    return exit_ok;
}

int complain(int exit_code, const std::string& message) {
    std::fprintf(stderr, "knight: %s\n", tckit::printable(message).c_str());
    return exit_code;
}

Board board_from(const tckit::CommandLine& line) {
    const std::vector<std::string>& files = line.operands();
    const std::string wanted = line.text("case").value_or("");
    if (files.size() > 1) throw tckit::Error("walk takes one file, not " + std::to_string(files.size()));
    if (!files.empty() && files[0] != "-") return read_board(files[0], tckit::read_file(files[0]), wanted);
    if (isatty(STDIN_FILENO) != 0) std::fputs("Type or paste a board, then press Ctrl-D.\n", stderr);
    return read_board("stdin", tckit::read_standard_input(), wanted);
}

int walk_command(int argc, char** argv) {
    const tckit::CommandLine line(argc, argv, {{"case", "NAME"}, {"explain"}, {"json"}, {"svg", "FILE"}});
    if (line.has("help")) return show(help);

    const RecordedWalk walk = record_walk(board_from(line));
    if (const auto file = line.text("svg")) save_drawing(*file, draw_walk(walk));
    if (line.has("json")) return show(walk_json(walk, line.has("explain")));
    if (line.has("explain")) print(explanation(walk) + "\n");
    return show(numbered_board(walk));
}

int tour_command(int argc, char** argv) {
    const tckit::CommandLine line(argc, argv,
                                  {{"size", "RxC"}, {"start", "R,C"}, {"closed"}, {"svg", "FILE"}});
    if (line.has("help")) return show(help);
    if (!line.operands().empty())
        throw tckit::Error("tour takes only flags, not " + tckit::cited(line.operands()[0]) +
                           "; --help lists them");

    const Size size = parse_size(line.text("size").value_or("8"));
    if (line.has("svg")) require_drawable(size);
    const auto typed_start = line.text("start");
    const Square start = typed_start ? parse_start(*typed_start) : ask_for_start(size);
    if (!size.contains(start))
        return complain(exit_no, "the start is off the board, which runs from (0,0) to " +
                                     name_of(Square{size.rows - 1, size.columns - 1}));

    const bool closed = line.has("closed");
    const auto answer = find_tour(size, start, closed ? Ending::Closed : Ending::Anywhere);
    if (const NoTour* const none = std::get_if<NoTour>(&answer)) {
        const std::string wanted = closed ? "closed tour of " + name_of(size)
                                          : "tour of " + name_of(size) + " starts at " + name_of(start);
        return complain(exit_no, "no " + wanted + ": " + std::string(none->reason));
    }
    const Tour& tour = std::get<Tour>(answer);
    if (const auto file = line.text("svg")) save_drawing(*file, draw_tour(tour, closed));
    print_tour(tour);
    return exit_ok;
}

int dispatch(int argc, char** argv) {
    if (argc < 2) {
        std::fputs(help, stderr);
        return exit_trouble;
    }
    const std::string command = argv[1];
    if (command == "walk") return walk_command(argc - 1, argv + 1);
    if (command == "tour") return tour_command(argc - 1, argv + 1);
    if (command == "--help" || command == "-h" || command == "help") return show(help);
    if (command == "--version") return show(std::string("knight ") + tckit::version + "\n");
    throw tckit::Error("expected the command walk or tour, not " + tckit::cited(command) +
                       "; see knight --help");
}

}  // namespace
}  // namespace knight

int main(int argc, char** argv) {
    try {
        return knight::dispatch(argc, argv);
    } catch (const std::bad_alloc&) {
        return knight::complain(knight::exit_trouble, "out of memory");
    } catch (const std::exception& error) {
        return knight::complain(knight::exit_trouble, error.what());
    }
}
