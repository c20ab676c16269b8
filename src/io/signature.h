#ifndef ARCWISE_IO_SIGNATURE_H_
#define ARCWISE_IO_SIGNATURE_H_

#include <string>

namespace arcwise {

// Lets Arcwise know a file that it wrote from one that looks the same. The signature is a hash of
// the contents in an extended attribute, so it changes no byte and lapses if the file is edited.

// Does nothing to a device or a pipe, or on a file system that has no such attributes.
void Sign(const std::string& path);

bool IsSigned(const std::string& path);

}  // namespace arcwise

#endif  // ARCWISE_IO_SIGNATURE_H_
