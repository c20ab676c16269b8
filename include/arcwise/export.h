#ifndef ARCWISE_EXPORT_H_
#define ARCWISE_EXPORT_H_

// Marks what the shared library offers. All else in it is hidden.
#define ARCWISE_EXPORT __attribute__((visibility("default")))

#endif  // ARCWISE_EXPORT_H_
