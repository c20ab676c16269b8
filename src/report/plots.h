#ifndef ARCWISE_REPORT_PLOTS_H_
#define ARCWISE_REPORT_PLOTS_H_

#include <string>

#include "report/study.h"

// Plots of a ranked study, as <svg> elements. Each is empty if the study lacks its data.

namespace arcwise {

// Accuracy, with its interval, against speed, for the parsers that have that score.
std::string SpeedPlot(const Study& study, const Measure& measure);

// The dev score after each epoch or, without dev data, the training error.
std::string TrainingPlot(const Study& study);

// The training loss and the dev loss after each epoch, of the systems that report both.
std::string LossPlot(const Study& study);

// Accuracy, with its deviation over seeds, against the number of training sentences.
std::string LearningPlot(const Study& study);

}  // namespace arcwise

#endif  // ARCWISE_REPORT_PLOTS_H_
