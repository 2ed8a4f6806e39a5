#include "setup/pasted.h"

#include <unistd.h>

#include "base/file.h"
#include "base/strings.h"
#include "report/terminal.h"
#include "statement/statement.h"
#include "workspace/surroundings.h"

namespace tckit {

std::string typed_or_piped(const std::string& prompt) {
    if (isatty(STDIN_FILENO) == 0) return read_standard_input();
    print_aside(prompt + ", then press Ctrl-D on a line of its own.\n");
    std::string text = read_standard_input();
    constexpr std::size_t terminal_line_bytes = 4095;  // termios(3): Linux drops the rest of a line
    for (const std::string_view line : lines_of(text))
        if (line.size() == terminal_line_bytes)
            throw Error("the terminal cut a long line short; put the text in a file instead");
    return text;
}

ProblemFolder lone_statement(const std::string& name, Problem problem) {
    std::vector<FiledCase> cases = filed_in(name, problem.examples, true);
    return {{problem.signature.class_name, "", "", name}, name, std::move(problem), std::move(cases)};
}

ProblemFolder statement_from(const std::string& path) {
    const std::string name = path == "-" ? "stdin" : path;
    const std::string bytes = path == "-" ? typed_or_piped("Paste the statement") : read_file(path);
    if (const Site* site = site_without_signatures(bytes)) throw without_starter(name, *site);
    return lone_statement(name, read_statement(name, bytes));
}

}  // namespace tckit
