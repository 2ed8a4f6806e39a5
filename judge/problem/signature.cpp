#include "problem/signature.h"

#include "markup/vocabulary.h"
#include "problem/kinds.h"

namespace tckit {
namespace {

constexpr std::string_view cpp_keywords =
    " alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t char32_t"
    " class co_await co_return co_yield compl concept const const_cast consteval constexpr constinit"
    " continue decltype default delete do double dynamic_cast else enum explicit export extern false float"
    " for friend goto if inline int long mutable namespace new noexcept not not_eq nullptr operator or or_eq"
    " private protected public register reinterpret_cast requires return short signed sizeof static"
    " static_assert static_cast struct switch template this thread_local throw true try typedef typeid"
    " typename union unsigned using virtual void volatile wchar_t while xor xor_eq ";

// What a stub or a declaration spells itself, and the library's macros that follow no pattern.
constexpr std::string_view taken_names =
    " string vector mt19937_64 typeof errno linux unix i386 math_errhandling stdin stdout stderr BUFSIZ"
    " CSIGNAL DOMAIN HUGE INFINITY L_ctermid L_cuserid L_tmpnam MAXFLOAT MINSIGSTKSZ NAN NFDBITS NGREG NSIG"
    " NULL NZERO OVERFLOW PLOSS P_tmpdir SING TLOSS UNDERFLOW WCONTINUED WEOF WEXITED WNOHANG WNOWAIT"
    " WSTOPPED WUNTRACED ";

// The families of macros that C and POSIX reserve.
const PhraseList macro_prefixes = {"_",    "SIG", "PRI", "SCN",    "SNAN",  "M_",
                                   "SYS_", "sa_", "si_", "sigev_", "sched_"};

// A parameter of this name would not compile, or would hide a type. Renaming too many does no harm.
bool is_taken_in_cpp(const std::string& name) {
    if (is_cpp_keyword(name) || taken_names.find(" " + name + " ") != scan::npos) return true;
    if (starts_with_any(name, macro_prefixes)) return true;
    const bool in_capitals = name.find_first_of("abcdefghijklmnopqrstuvwxyz") == scan::npos;
    return in_capitals && name.size() > 2 && (name.front() == 'E' || name.find('_') != scan::npos);
}

}  // namespace

Type Signature::result() const {
    return kind->result(*this);
}

std::vector<Method> heads_of(const Signature& signature) {
    if (signature.is_design()) return signature.methods;
    std::vector<Method> heads = signature.heads;
    if (heads.empty()) heads = {{signature.method, signature.params, signature.returns}};
    std::vector<Parameter>& params = heads[0].params;
    std::erase_if(params, [](const Parameter& param) { return param.passing == Passing::CycleAt; });
    const Kind::ReadsBack reads_back = signature.kind->reads_back;
    Type first_linked;
    for (Parameter& param : params) {
        if (!first_linked.is_linked()) first_linked = param.type;
        if (param.passing == Passing::NodeByValue) param = {param.name, first_linked};
        param.is_read_back = reads_back == Kind::ReadsBack::Nodes
                                 ? param.type.is_linked()
                                 : reads_back == Kind::ReadsBack::First && &param == params.data();
    }
    return heads;
}

Method as_declared(Method head) {
    std::erase_if(head.params, [](const Parameter& param) { return param.passing == Passing::Withheld; });
    for (Parameter& param : head.params) param = {param.name, param.type};
    return head;
}

Signature design_signature(std::string class_name, std::vector<Method> methods, const Site& site) {
    std::vector<Parameter> params = {{"calls", {Scalar::String, 1}}, {"arguments", {Scalar::Tuple, 1}}};
    return {std::move(class_name), "", std::move(params), {Scalar::Tuple}, &site, &kinds::design,
            std::move(methods)};
}

bool is_identifier(std::string_view word) {
    return !scan::is_digit(scan::at(word)) && !scan::take_word(word).empty() && word.empty();
}

bool is_cpp_keyword(std::string_view word) {
    return cpp_keywords.find(" " + std::string(word) + " ") != std::string_view::npos;
}

std::string free_name(const Signature& signature, std::string name) {
    while (position_of(signature.params, name) != scan::npos) name += '_';
    return name;
}

std::string cpp_parameters(const Signature& signature, const std::string& declarator) {
    Signature renamed = signature;
    std::string list;
    for (Parameter& param : renamed.params) {
        if (is_taken_in_cpp(param.name)) param.name = free_name(renamed, param.name);
        list += (list.empty() ? "" : ", ") + cpp_name_of(param.type) + declarator + " " + param.name;
    }
    return list;
}

std::string spelled_declaration(const Signature& signature) {
    return signature.spelling.declaration.empty() ? cpp_declaration(signature)
                                                  : signature.spelling.declaration;
}

std::string cpp_declaration(const Signature& signature) {
    return cpp_name_of(signature.returns) + " " + signature.method + "(" + cpp_parameters(signature) + ")";
}

}  // namespace tckit
