#include "languages/python/source.h"

#include <algorithm>
#include <filesystem>

#include "base/error.h"
#include "base/file.h"
#include "languages/python/language.h"
#include "plugins/code.h"
#include "program/plain_source.h"

namespace tckit {
namespace {

constexpr std::size_t max_imported_files = 1000;

// Each module that an import may mean, as a path with no ending: a, a/b and a/b/c for `from a.b import c`.
std::vector<std::string> imported_stems(const Code& code, const std::string& root) {
    const Tokens tokens = code.tokens();
    std::vector<std::string> stems;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (tokens[i] != "import" && tokens[i] != "from") continue;
        std::string base =
            token_at(tokens, i + 1) == "." ? code.name().substr(0, code.name().rfind('/') + 1) : root;
        std::string stem = base;
        for (const std::size_t line = code.line_of(tokens[i].place);
             i + 1 < tokens.size() && tokens[i + 1] != ";" && code.line_of(tokens[i + 1].place) == line;) {
            const Token& token = tokens[++i];
            if (token == "import") base = stem;
            if (token == ",") stem = base;
            if (token == "as") ++i;
            if (!token.is_name() || token == "import" || token == "as" || stem.size() > base.size() + 200)
                continue;
            stems.push_back(stem + std::string(token.text));
            stem = stems.back() + "/";
        }
    }
    return stems;
}

void add_imports(const std::string& path, std::string_view text, Source& source) {
    const std::string root = source.path.substr(0, source.path.rfind('/') + 1);
    std::error_code ignored;
    for (const std::string& stem : imported_stems(Code(path, text, python_lexis), root))
        for (const std::string& file : {stem + ".py", stem + "/__init__.py"})
            if (source.files.size() < max_imported_files && std::filesystem::is_regular_file(file, ignored) &&
                std::count(source.files.begin(), source.files.end(), file) == 0)
                source.files.push_back(file);
}

}  // namespace

Source read_python_source(const std::string& path) {
    Source source = plain_source(python_language(), path, read_file(path));
    add_imports(path, source.submission, source);
    for (std::size_t i = 1; i < source.files.size(); ++i) {
        try {
            const std::string module = source.files[i];
            add_imports(module, read_file(module), source);
        } catch (const Error&) {  // Python will say so, if it gets that far
        }
    }
    return source;
}

}  // namespace tckit
