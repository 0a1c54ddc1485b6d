/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{width: number, height: number}} Size
 * @typedef {Point & Size} Box A rectangle, placed by its centre.
 * @typedef {Box & {name: string}} Card
 * @typedef {[Point, Point, Point, Point]} Curve A cubic Bézier curve.
 * @typedef {{from: string, to: string}} Arc
 * @typedef {{label: string, top: number, bottom: number}} Lane
 */

export {};
