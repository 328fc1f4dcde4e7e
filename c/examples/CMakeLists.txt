cmake_minimum_required(VERSION 3.16)
project(ellipses C CXX)
find_package(ellipse_lab REQUIRED)

add_executable(example example.c)
target_link_libraries(example PRIVATE ellipse_lab::ellipse_lab) # the static library

add_executable(ellipsoids ellipsoids.c)
target_link_libraries(ellipsoids PRIVATE ellipse_lab::ellipse_lab)

add_executable(scene scene.cpp)
target_link_libraries(scene PRIVATE ellipse_lab::shared)
