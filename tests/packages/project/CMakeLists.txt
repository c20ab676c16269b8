cmake_minimum_required(VERSION 3.22)
project(client LANGUAGES CXX)

find_package(arcwise 0.1 REQUIRED)
add_executable(client client.cc)
target_link_libraries(client PRIVATE arcwise::arcwise)
