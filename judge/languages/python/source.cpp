#include <algorithm>

#include "base/error.h"
#include "base/file.h"
#include "base/paths.h"
#include "languages/python/language.h"
#include "lexer/code.h"

namespace tckit {
namespace {

constexpr std::size_t max_imported_files = 1000;
constexpr std::size_t max_path_bytes = 4096;

// Each module that an import may mean, as a path with no ending: a, a/b and a/b/c for `from a.b import c`.
std::vector<std::string> imported_stems(const Code& code, const std::string& root) {
    const Tokens tokens = code.tokens();
    std::vector<std::string> stems;
    std::string base;
    std::string stem;
    bool is_import = false;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const Token& token = tokens[i];
        const Token& before = token_at(tokens, i - 1);
        if (token == "from" || token == "import") {
            const bool goes_on =
                token == "import" && is_import && code.line_of(before.place) == code.line_of(token.place);
            base = stem = goes_on ? stem : token_at(tokens, i + 1) == "." ? folder_of(code.name()) : root;
            is_import = true;
        } else if (token == ",") {
            stem = base;
        } else if (token.is_name() && token != "as" && before != "as") {
            is_import &=
                (!before.is_name() || before == "from" || before == "import") && stem.size() < max_path_bytes;
            if (is_import) stems.push_back(stem = path_in(stem, std::string(token.text)));
        } else {
            is_import &= token.is_name() || token == "." || token == "(";
        }
    }
    return stems;
}

void add_imports(const std::string& path, std::string_view text, Source& source) {
    for (const std::string& stem : imported_stems(Code(path, text, python_lexis), folder_of(source.path)))
        for (const std::string& file : {stem + ".py", path_in(stem, "__init__.py")})
            if (source.files.size() < max_imported_files && is_regular_file(file) &&
                std::count(source.files.begin(), source.files.end(), file) == 0)
                source.files.push_back(file);
}

}  // namespace

Source read_python_source(const std::string& path, const std::string& bytes) {
    Source source = plain_source(python_language(), path, bytes);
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
