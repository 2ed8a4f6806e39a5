#include "setup/stub.h"

#include <algorithm>

#include "base/file.h"
#include "base/lists.h"
#include "base/paths.h"
#include "base/scan.h"
#include "base/strings.h"
#include "base/version.h"
#include "markup/document.h"
#include "process/command.h"
#include "program/stub_parts.h"

namespace tckit {
namespace {

struct Filling {
    std::string_view names;  // by their letters in lower case, each between spaces
    std::string text;
};

struct Placeholder {
    std::string_view text;
    bool is_certain = false;  // else it may be a shell's ${HOME} or a formula's $ab$
};

Placeholder placeholder_at(std::string_view text) {
    for (const auto& [opener, closer] : {std::pair{"${", "}"}, {"<%:", "%>"}, {"$", "$"}}) {
        std::string_view rest = text.substr(0, 200);
        if (!scan::take_prefix(rest, opener)) continue;
        const bool is_plain = *closer == '$';
        const std::string_view name =
            is_plain ? scan::take_word(rest) : scan::take_front(rest, rest.find_first_of("}%\n"));
        if (name.size() < 2 || !scan::take_prefix(rest, closer)) return {};
        const auto is_capital = [](char c) { return scan::is_upper(c) || c == '_'; };
        return {scan::span(text.data(), rest.data()), every_item(name, is_capital) == is_plain};
    }
    return {};
}

std::string letters_of(std::string_view text) {
    std::string letters;
    for (const char c : text)
        if (scan::is_letter(c)) letters += scan::to_lower(c);
    return letters;
}

// A template's `#define x first` must not reach a parameter.
Signature avoiding_macros(Signature signature, std::string_view text) {
    for (std::string_view line : lines_of(text)) {
        if (!scan::take_phrase(line = scan::trim_start(line), "#define")) continue;
        const std::string_view name = scan::take_word(line = scan::trim_start(line));
        for (Parameter& param : signature.params)
            if (param.name == name && !line.starts_with('(')) param.name = free_name(signature, param.name);
    }
    return signature;
}

std::vector<Filling> fillings_for(const Language& language, const Signature& signature,
                                  const std::string& statement) {
    const std::string mark(language.lexis->line_comment);
    const auto types =
        mapped(signature.params, [&](const Parameter& param) { return language.type_name(param.type); });
    return {{" classname ", signature.class_name},
            {" methodname ", signature.method},
            {" rc returntype methodreturntype ", language.type_name(signature.returns)},
            {" methodparms methodparams paramlist ", language.parameters(signature)},
            {" paramtypelist ", joined(types, ", ")},
            {" methodreturntypezeroval methodreturntypezerovalue ", language.empty_value(signature.returns)},
            {" kawigieditversion ", "tckit " + std::string(version)},
            {" begincut cutbegin ", mark + " BEGIN CUT HERE"},
            {" endcut cutend ", mark + " END CUT HERE"},
            {" problemdesc problemstatement ", as_comment(statement, mark)},
            {" testcode testingcode runtest writercode defaultmain mainbody setcaret ", ""}};
}

}  // namespace

std::string user_template_path(const Language& language) {
    const std::string folder = xdg_folder("XDG_CONFIG_HOME", ".config");
    const std::string path = folder + "/template" + std::string(language.extensions[0]);
    return !folder.empty() && path_exists(path) ? path : "";
}

Stub solution_stub(const Language& language, const Signature& signature, const std::string& statement,
                   const std::string& template_path) {
    if (template_path.empty() || signature.is_design()) return {language.stub(solution_entry(signature))};
    const Document document(template_path, read_file(template_path));
    const std::vector<Filling> fillings =
        fillings_for(language, avoiding_macros(signature, document.text()), statement);
    Stub stub;
    for (std::string_view rest = document.text(); !rest.empty();) {
        const Placeholder placeholder = placeholder_at(rest);
        const std::string name = " " + letters_of(placeholder.text) + " ";
        const auto filling = std::find_if(fillings.begin(), fillings.end(),
                                          [&](const Filling& known) { return contains(known.names, name); });
        if (filling != fillings.end()) {
            stub.text += filling->text;
            if (filling->text.empty()) stub.left_empty.emplace_back(placeholder.text);
            rest.remove_prefix(placeholder.text.size());
        } else if (placeholder.is_certain) {
            throw document.error_at(rest.data(),
                                    "unknown placeholder " + std::string(placeholder.text) +
                                        "; there are $CLASSNAME$, $METHODNAME$, $RC$, $METHODPARMS$, "
                                        "$PROBLEMDESC$, $BEGINCUT$ and $ENDCUT$");
        } else {
            stub.text += scan::take_front(rest, 1);
        }
    }
    return stub;
}

}  // namespace tckit
