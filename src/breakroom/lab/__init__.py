"""Matches between bots, in bulk, and what they show."""

from breakroom.lab.matches import Plan, plan
from breakroom.lab.report import Report
from breakroom.lab.simulation import simulate

__all__ = ["Plan", "Report", "plan", "simulate"]
