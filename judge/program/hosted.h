// For a language whose harness is written in itself. It has two servers, as process/protocol.h describes
// them, and each gives a String[] of wire.h as its result.
//
// The builder stays running, since a compiler that is warm is many times as fast. It answers
//
//   {text, path, role, class, traits, nodes, tables, CALL...}   with   {messages, program, hint}
//
// `path` is the text's name in messages. The traits are words: "prelude" and "tuples" from the Site, "run" if
// an input is a run of calls, and "submission". `nodes` has a line for each class that is offered, like
// "ListNode val:number next:link", and the first `tables` of those travel on the wire. A CALL is four texts:
// the function, its parameters, its result and its declaration. First come the Entry's heads, and then the
// methods of the runs that it takes. Types are like "int String[] Tuple", and a parameter may end in
// "@withheld", "@previous" and "@back".
//
// If the text does not compile or fit, `program` is empty and the messages say why. Else they are warnings,
// and a line with ": note: cannot be submitted: " is an objection to `pack`.
//
// The host runs such a program, and answers a case's inputs with its account:
//
//   {ending, message, place, hint, trace, outputs}
//
// `ending` is "returned", "exception", "fault", "stack", "memory", "forks", or "trouble" if the harness
// failed.
#pragma once

#include "process/command.h"
#include "program/language.h"

namespace tckit {

// A virtual machine reserves far more address space than it uses.
constexpr int unlimited_mb = 1 << 24;

constexpr int hosted_patience_s = 60;

struct HostedTools {
    std::string identity;  // differs between any two versions of the tools or the harness
    Launch builder;
    Words host;  // for Build::command
};

// `set_up` finds the tools, and puts the harness in the folder. Refusals are cached as programs are.
std::unique_ptr<Toolchain> hosted_toolchain(BuildOptions options,
                                            HostedTools (*set_up)(const TempFolder&, const Cache&));

// For Service::interpret. Throws Error if the harness failed.
void read_account(Outcome& outcome);

}  // namespace tckit
