#include <unistd.h>

#include "base/file.h"
#include "base/strings.h"
#include "report/terminal.h"
#include "setup/importer.h"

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

SavedPage page_from(const std::string& path) {
    const std::string text = path == "-" ? typed_or_piped("Paste the statement") : read_file(path);
    return {path == "-" ? "stdin" : path, text, stated_in(text)};
}

}  // namespace tckit
