#ifndef ARCWISE_CLI_GRAMMARS_H_
#define ARCWISE_CLI_GRAMMARS_H_

#include <string>

#include "cli/command.h"

namespace arcwise {

// What `parse`, `trace` and `info` do with a grammar that a user wrote.

void ParseWithGrammar(const Arguments& arguments);
void TraceGrammar(const Arguments& arguments);
void DescribeGrammar(const Arguments& arguments);

// Whether the file starts as a grammar does, and not as a model.
bool IsGrammarFile(const std::string& path, const std::string& encoding);

}  // namespace arcwise

#endif  // ARCWISE_CLI_GRAMMARS_H_
